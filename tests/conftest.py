import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a player's folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SOPWITH2_HOME", str(folder))
    return folder
