"""The measurements that are made over HTTP and websockets."""

import asyncio
import random
import time
from functools import partial
from statistics import median

from tests.benchmarks.clients import BaselineTable, Line, OpenTable

# A server that has fallen behind gets fewer samples, rather than a run without end.
MOST_SECONDS_A_ROUND = 0.4
# In most of the long table's entries, in only its first few, and the start of words of every sort.
QUERIES = ("rolls", "joins", "s")


async def interleave(jobs, rounds, warm_up=4):
    """Runs each job once in a round, in shuffled order, so that the machine's moods fall on all alike."""
    times, order = {name: [] for name in jobs}, random.Random(0)
    until = time.monotonic() + rounds * MOST_SECONDS_A_ROUND
    for done in range(warm_up + rounds):
        if done > 2 * warm_up and time.monotonic() > until:
            break
        for name in order.sample(list(jobs), len(jobs)):
            times[name].append(await jobs[name]())
            # The last job's tail ends first. The pause varies, so as not to fall in step with the crowd.
            await asyncio.sleep(order.uniform(0.004, 0.012))
    return {name: each[warm_up:] for name, each in times.items()}


async def at_one_table(baseline, new, long, rounds):
    plain = await BaselineTable().open(baseline.port)
    jobs = {"baseline": plain.harm, "harm": new.harm, "roll": new.roll, "long roll": long.roll}
    times = await interleave(jobs, rounds)
    times |= await interleave({"page": new.page, "long page": long.page}, rounds // 3, warm_up=1)
    await close(plain)
    return times


async def searching(long, port, rounds):
    """Only the slowest search counts, of each query by the MC and by a player."""
    lines = {"MC": Line(port, long.cookie(long.seating.sitters[0])), "player": long.line}
    jobs = {(who, query): partial(long.search, line, query) for who, line in lines.items() for query in QUERIES}
    times = await interleave(jobs | {"page": long.page}, rounds // 3, warm_up=1)
    return {"page beside search": times.pop("page"), "search": max(times.values(), key=median)}


async def in_a_crowd(alone, among, crowd, rounds, rounds_while_it_acts):
    """Two tables alike, each on a server of its own. One of the servers has the crowd too."""
    times = await interleave({"alone": alone.roll, "crowded": among.roll}, rounds)
    crowd.act()
    return times | await interleave({"crowd acting": among.roll}, rounds_while_it_acts)


async def actions_a_second(server, seatings, seconds):
    """Each table changes harm again as soon as all its pages have the last change."""
    tables = [await OpenTable(seating).open(server.port) for seating in seatings]
    start = time.perf_counter()

    async def keep_acting(table):
        count = 0
        while time.perf_counter() - start < seconds:
            await table.harm()
            count += 1
        return count

    rate = sum(await asyncio.gather(*map(keep_acting, tables))) / (time.perf_counter() - start)
    await close(*tables)
    return rate


async def across_processes(first, second, seating, rounds):
    """Commands go to one process, and every socket is on the other."""
    table = await OpenTable(seating).open(first.port, socket_port=second.port)
    times = await interleave({"services harm": table.harm, "services roll": table.roll}, rounds)
    await close(table)
    return times


async def close(*tables):
    await asyncio.gather(*(socket.close() for table in tables for socket in table.sockets))
