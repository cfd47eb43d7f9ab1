"""A file that is dropped on the window."""

from pathlib import Path

from game.editor.document import keep_once, scenarios_folder
from game.files.battle import load_battle
from game.files.catalogue import load_catalogue
from game.files.decoding import same_file
from game.files.problems import BadFile
from game.files.scenario_text import scenario_text
from game.files.stored import stored_kind
from game.scenes.dialogs import Message
from game.scenes.manager import App
from game.scenes.opening import opener


def open_dropped(app: App, path: Path) -> None:
    """A scenario joins the player's own. Anything else opens as it does with `play`."""
    catalogue = load_catalogue()
    try:
        if stored_kind(path) or (battle := load_battle(path, catalogue)).turns:
            return opener(path)(app)
        if not same_file(path.parent, scenarios_folder()):
            name = battle.scenario.name or path.stem
            path = keep_once(scenario_text(battle, catalogue), scenarios_folder(), name)
            app.notify("It is now among your scenarios.")
    except BadFile as bad:
        return app.push(Message(app, "That file cannot be opened", str(bad)))
    except OSError as error:
        app.notify(f"It could not be kept among your scenarios: {error.strerror}.")
        return opener(path)(app)
    return app.push(app.routes.scenarios(app, catalogue, path))
