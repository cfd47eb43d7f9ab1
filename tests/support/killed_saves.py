"""Kills a process at each line of a campaign's save in turn, and prints what was left each time.

python -m tests.support.killed_saves FOLDER
"""

import os
import shutil
import signal
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

from game.campaign import storage
from tests.support.campaigns import Result, club

WATCHED = ("storage.py", "stored.py", "atomic.py")


def die_at_line(wanted):
    lines = count()

    def trace(frame, event, _):
        if not frame.f_code.co_filename.endswith(WATCHED):
            return None
        if event == "line" and next(lines) == wanted:
            os.kill(os.getpid(), signal.SIGKILL)
        return trace

    sys.settrace(trace)


def main(folder):
    old, new = club(), Result(club()).down("Bob", by="Ann").record(["allied"])
    path = folder / "war" / "war.json"
    for line in count():
        shutil.rmtree(path.parent, ignore_errors=True)
        storage.CampaignFile(path, old).close()
        if not (child := os.fork()):
            file = storage.CampaignFile(path)
            file.campaign = new
            die_at_line(line)
            file.save()
            os._exit(0)
        status = os.waitpid(child, 0)[1]
        with closing(storage.CampaignFile(path)) as file:
            assert storage.best_backup(path)[1] in (old, new)
            print(("old", "new")[(old, new).index(file.campaign)])
        if not os.WIFSIGNALED(status):
            return


if __name__ == "__main__":
    main(Path(sys.argv[1]))
