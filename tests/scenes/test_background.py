from threading import Event

from game.scenes import background


def test_background_work_waits_for_a_frame_and_then_goes_on(monkeypatch):
    monkeypatch.setattr(background, "_LONGEST_FRAME", 60)
    done = Event()
    with background.drawing():
        work = background.BACKGROUND.submit(lambda: done.set())
        assert not done.wait(0.05)
    work.result(60)
    assert done.is_set()


def test_a_frame_that_needs_the_work_is_not_kept_waiting_for_ever():
    with background.drawing():
        assert background.BACKGROUND.submit(lambda: 7).result(60) == 7
