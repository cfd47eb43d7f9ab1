"""How soon twelve phones' taps are answered, and how long the window is kept from a frame.

python -m tests.benchmarks.phones [TURNS]

The phones are another process, on loopback. Each taps every 0.3 to 1.3 s and holds a request for
news open, as the page does. The window is 1440 by 900, and is redrawn sixty times a second.
"""

import asyncio
import multiprocessing
import os
import secrets
import sys
import tempfile
from random import Random
from statistics import median, quantiles
from time import perf_counter, sleep

import aiohttp


async def _phone(url, turns, waits):
    rng, latest = Random(url), {"digest": ""}
    async with aiohttp.ClientSession(url, headers={"X-Phone": secrets.token_hex(16)}) as line:

        async def listen():
            while True:
                async with line.get("state", params={"has": latest["digest"]}) as answer:
                    latest.update(await answer.json() if answer.status == 200 else {})

        async def tap(id):
            await asyncio.sleep(rng.uniform(0.3, 1.3))
            page, start = latest["page"], perf_counter()
            press = {"sheet": page["id"], "step": page["step"], "id": id}
            async with line.post("press", json=press, raise_for_status=True) as answer:
                latest.update(await answer.json())
            waits.append(1000 * (perf_counter() - start))

        listening = asyncio.create_task(listen())
        for _ in range(turns):
            while "sheet" not in latest.get("page", {}):
                await asyncio.sleep(0.05)
            for id in ("move:A", "undo", "move:L", "fire:A", "move:L", "move:L", "seal"):
                await tap(id)
            if "doubts" in latest["page"].get("sheet", {}):
                await tap("seal")
        listening.cancel()


def _phones(urls, turns):
    async def all_at_once():
        await asyncio.gather(*(_phone(url, turns, waits) for url in urls))

    waits = []
    asyncio.run(all_at_once())
    return waits


def _figures(times):
    late = quantiles(times, n=100)
    return f"median {median(times):.0f}, 95th {late[94]:.0f}, worst {max(times):.0f} ms"


def main(turns=4):
    os.environ["SOPWITH2_HOME"] = tempfile.mkdtemp()
    from game.match.seats import Seat
    from tests.support.battles import plane, scenario
    from tests.support.phones import evening, use_phones

    entries = [plane(f"a{n}", at=(5 + 3 * n, 12)) for n in range(6)]
    entries += [plane(f"g{n}", at=(4 + 3 * n, 5), facing="S") for n in range(6)]
    player = evening(scenario(*entries), {entry.id: Seat(entry.id) for entry in entries})
    use_phones(player)
    urls, frames = [player.app.phones.url(entry.id) for entry in entries], []
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        waits = pool.apply_async(_phones, (urls, turns))
        while not waits.ready():
            writing, start = player.at == "TableScene", perf_counter()
            player.frame(1 / 60 if writing else 0.2)
            took = perf_counter() - start
            if writing and player.at == "TableScene":
                frames.append(1000 * took)
            sleep(max(0, 1 / 60 - took))
        print(f"{len(waits.get())} taps: {_figures(waits.get())}")
    print(f"{len(frames)} frames while they write: {_figures(frames)}")
    player.app.quit()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
