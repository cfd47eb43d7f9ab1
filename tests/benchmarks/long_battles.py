"""What a turn costs early and late in a long battle, and how often `cockpit` is replayed.

python -m tests.benchmarks.long_battles
"""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game import Host, Match, Seat, Watch, parse_sheet
from game.match import match as match_module
from game.match.save_file import SaveFile
from game.match.storage import save_match
from tests.support.battles import plane, scenario

AIRCRAFT, MARKS, SAMPLE = 12, (10, 100, 300), 5
SAVES_A_TURN = 3  # when a sheet is sealed, the turn is played, and it has been watched
CIRCLE = parse_sheet("L L L")


def circling(sequence):
    entries = [
        plane(f"{'ag'[n % 2]}{n}", at=(5 + 4 * (n % 4), 4 + 4 * (n // 4))) for n in range(AIRCRAFT)
    ]
    battle = scenario(*entries, rules={"sequence": sequence}, turn_limit=999)
    return Match.begin(battle, {entry.id: Seat(entry.nation) for entry in entries}, 1)


def play_turn(host):
    decisions = 0
    while not isinstance(step := host.due(), Watch):
        host.seen_by(step.ticket.side)
        host.submit(step.ticket, dict.fromkeys(step.ticket.aircraft, CIRCLE))
        decisions += 1
    host.watched(step.turn)
    return decisions


def milliseconds(action, *details):
    started = time.perf_counter()
    action(*details)
    return 1000 * (time.perf_counter() - started)


def saving(folder):
    host, file = Host(match := circling("written")), SaveFile(folder / "battle.json")
    for mark in MARKS:
        while match.turn <= mark - SAMPLE:
            play_turn(host)
        file.save(match)
        playing, saves = [], []
        for _ in range(SAMPLE):
            playing.append(milliseconds(play_turn, host))
            saves.append(sum(milliseconds(file.save, match) for _ in range(SAVES_A_TURN)))
        afresh = SAVES_A_TURN * milliseconds(save_match, match, folder / "whole.json")
        print(
            f"Turn {mark}: {median(playing):.1f} ms to play, and {median(saves):.1f} ms to save "
            f"{file.path.stat().st_size / 1e6:.2f} MB ({afresh:.0f} ms if encoded afresh)"
        )


def replaying():
    host = Host(circling("cockpit"))
    with patch.object(match_module, "standing", wraps=match_module.standing) as standing:
        decisions = play_turn(host)
    print(f"A turn of cockpit: {decisions} decisions, {standing.call_count} replays")


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        saving(Path(name))
    replaying()
