"""Other tables, in a process of their own, so that reading their pushes never holds up the stopwatch."""

import asyncio
import itertools
import json
import multiprocessing
import time
import uuid
from contextlib import suppress

from websockets import ConnectionClosed

from tests.benchmarks.clients import MOVES, PATIENCE, OpenTable

EVERY_SECONDS = 10
SETTLING_SECONDS = 5
AT_ONCE = 2


class Crowd:
    """Connects at once. Between `act` and `rest`, each table rolls every ten seconds, their turns evenly spread."""

    def __init__(self, port, seatings):
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_live, args=(theirs, port, seatings), daemon=True)
        self.process.start()
        theirs.close()

    async def _answer(self):
        return await asyncio.to_thread(self.pipe.recv)

    async def connected(self):
        await self._answer()

    def act(self):
        self.pipe.send("act")

    async def rest(self):
        """How many cards should have arrived, and how many were lost or doubled."""
        self.pipe.send("rest")
        return await self._answer()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.join()


def lost_or_doubled(tokens, cards):
    """Each token should be on exactly one of the cards that a socket was sent."""
    return sum(abs(sum(token in card for card in cards) - 1) for token in tokens)


def _live(pipe, port, seatings):
    asyncio.run(_play(pipe, port, seatings))


async def _play(pipe, port, seatings):
    tables = []
    for start in range(0, len(seatings), AT_ONCE):
        tables += await asyncio.gather(*(OpenTable(each).open(port) for each in seatings[start : start + AT_ONCE]))
    rolled, cards = {table: [] for table in tables}, {socket: [] for table in tables for socket in table.sockets}

    async def listen(socket):
        with suppress(ConnectionClosed):
            async for message in socket:
                cards[socket] += json.loads(message).get("entries", ())

    def roll(table, move):
        # The card repeats `how`, by which a socket can tell one roll from another.
        rolled[table].append(token := uuid.uuid4().hex)
        table.line.send(f"{table.sheet}/roll/{move}/", {"how": token})
        table.line.answer()

    def faults():
        return sum(lost_or_doubled(rolled[table], cards[socket]) for table in tables for socket in table.sockets)

    listening = [asyncio.create_task(listen(socket)) for socket in cards]
    pipe.send("connected")
    await asyncio.to_thread(pipe.recv)
    start, rolling = time.monotonic(), []
    for turn, (table, move) in enumerate(zip(itertools.cycle(tables), itertools.cycle(MOVES))):
        if pipe.poll():
            break
        await asyncio.sleep(start + turn * EVERY_SECONDS / len(tables) - time.monotonic())
        rolling.append(asyncio.create_task(asyncio.to_thread(roll, table, move)))
    await asyncio.wait_for(asyncio.gather(*rolling), PATIENCE)
    # Shorter than a heartbeat, so that a card which only the heartbeat would bring is likely to count as lost.
    until = time.monotonic() + SETTLING_SECONDS
    while faults() and time.monotonic() < until:
        await asyncio.sleep(0.1)
    await asyncio.sleep(0.3)  # for a double to arrive
    pipe.send((sum(len(rolled[table]) * len(table.sockets) for table in tables), faults()))
    await asyncio.gather(*listening)
