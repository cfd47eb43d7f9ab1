import gc
import os
import sys

import pytest

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does


@pytest.fixture(autouse=True)
def survivors_are_not_searched_again():
    """Each battle begins by collecting garbage, which need not search what earlier tests cached."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a player's folder of its own, and phones are listened for on loopback."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SOPWITH2_HOME", str(folder))
    monkeypatch.setenv("SOPWITH2_BIND", "127.0.0.1")
    return folder


@pytest.fixture(autouse=True)
def no_server_outlives_its_test():
    yield
    if window := sys.modules.get("tests.support.window"):
        window.stop_phones()
