import pytest

from game.files import settings
from game.files.settings import Settings, load_settings
from game.files.stored import write_stored


def loaded(**body):
    write_stored(settings.settings_path(), settings.KIND, settings.VERSION, body)
    return load_settings()


def test_what_is_left_out_has_its_default():
    assert loaded(speed=2, window=[800, 600]) == (Settings(speed=2.0, window=[800, 600]), "")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("volume", 10**400), ("volume", True), ("speed", 0), ("text_size", float("nan"))),
        *(("window", [800]), ("window", ["a", "b"]), ("lessons_passed", [[]]), ("muted", 1)),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_value_that_the_game_cannot_use_resets_them_and_is_named(name, value):
    found, trouble = loaded(**{name: value})
    assert found == Settings()
    assert f"the setting {name} has the wrong kind of value" in trouble
