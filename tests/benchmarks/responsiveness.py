"""Start-up, take-off, memory and idle load: python tests/benchmarks/responsiveness.py

Each runs in a new process with an empty player's folder, as on a first run. It uses the display
if there is one. Linux and macOS only.
"""

import os
import resource
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))
IDLE_SECONDS = 5


def twelve(hangar):
    kinds = [kind for kind in hangar.catalogue.types.values() if kind.nation]
    while len(hangar.line_up.berths) < 12:
        hangar.line_up.add("allied" if len(hangar.line_up.berths) % 2 else "german")
    return kinds


def start_and_take_off(crowded, pause):
    from game.scenes.app import start

    app = start()
    app.update(0)
    app.draw()
    ready = time.time() - float(os.environ["LAUNCHED"])
    if crowded:
        kinds = twelve(app.top)
        for berth in app.top.line_up.berths:
            berth.type = [k.id for k in kinds if k.nation == berth.nation][berth.key]
        app.refresh()
        app.draw()
    until = time.perf_counter() + pause
    while time.perf_counter() < until and app.chore():
        pass
    began = time.perf_counter()
    app.top.take_off()
    app.update(0)
    app.draw()
    sheet = time.perf_counter() - began
    count = len(app.top.seen.planes)
    print(f"start to hangar {ready:.2f} s", end="; ")
    print(f"{count} aircraft, {pause} s later: take-off to the first sheet {sheet:.2f} s")


def title():
    from game.scenes.app import open_title, start

    app = start()
    open_title(app)
    app.update(0)
    app.draw()
    print(f"start to the title screen {time.time() - float(os.environ['LAUNCHED']):.2f} s")


def idle():
    import pygame

    from game.scenes.app import main_loop, start

    app = start()
    for name in ("hangar", "order sheet"):
        marks = []

        def watch(marks=marks):
            time.sleep(2)
            marks.append(time.process_time())
            time.sleep(IDLE_SECONDS)
            marks.append(time.process_time())
            pygame.event.post(pygame.Event(pygame.QUIT))

        threading.Thread(target=watch).start()
        main_loop(app)
        print(f"a still {name} uses {(marks[1] - marks[0]) / IDLE_SECONDS:.1%} of a core")
        app = start()
        app.top.take_off()


def ten_battles():
    from tests.support.window import Player

    player = Player((1920, 1080))
    kinds = twelve(player.scene)
    for battle in range(10):
        for berth in player.scene.line_up.berths:
            own = [kind.id for kind in kinds if kind.nation == berth.nation]
            berth.type = own[(berth.key + 3 * battle) % len(own)]
        player.click("take-off")
        for turn in range(4):
            if player.at != "OrdersScene":
                break
            player.move_to((700, 500))
            player.scroll(2 if (battle + turn) % 3 else -2)
            player.wait(1, 0.05)
            player.type("A/A L/A R/A")
            player.press("enter")
            player.wait_while("WaitingScene")
            while player.at == "LiveResolution":
                player.frame(0.25)
        player.fly_to_the_end()
        player.wait(1)
        player.click("leave")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"peak memory through ten battles of twelve at 1920x1080: {megabytes:.0f} MB")


PARTS = {
    "title": title,
    "at-once": lambda: start_and_take_off(False, 0),
    "duel": lambda: start_and_take_off(False, 2),
    "twelve": lambda: start_and_take_off(True, 2),
    "idle": idle,
    "memory": ten_battles,
}


def main():
    if "LAUNCHED" in os.environ:
        return PARTS[sys.argv[1]]()
    for part in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as home:
            env = {"SOPWITH2_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
            if sys.platform == "linux" and not os.environ.get("DISPLAY"):
                env["SDL_VIDEODRIVER"] = "dummy"
            env["LAUNCHED"] = str(time.time())
            subprocess.run([sys.executable, __file__, part], env=os.environ | env, check=True)
    return None


if __name__ == "__main__":
    main()
