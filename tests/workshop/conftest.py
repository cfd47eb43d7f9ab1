import pytest

from tests.support.window import Player


@pytest.fixture
def player():
    player = Player((1024, 600))
    player.click("workshop")
    yield player
    player.app.quit()
