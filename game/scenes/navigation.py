"""The ways into the screens that can be opened from anywhere."""

from game.scenes.manager import App
from game.scenes.routes import Screen


def visit(app: App, screen: Screen, *details: object) -> None:
    """Open a screen of `app.routes` over the present one, unless that is one of its kind."""
    scene = screen(app, *details)
    if not (app.stack and isinstance(app.top, type(scene))):
        app.push(scene)


def open_menu(app: App) -> None:
    visit(app, app.routes.menu)


def open_settings(app: App) -> None:
    visit(app, app.routes.settings)


def open_keys(app: App) -> None:
    visit(app, app.routes.keys)


def open_rulebook(app: App) -> None:
    visit(app, app.routes.rulebook)


def open_school(app: App) -> None:
    visit(app, app.routes.school)
