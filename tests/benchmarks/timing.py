"""The measurements that are made over HTTP and websockets."""

import asyncio
import random
import time

import psutil

from tests.benchmarks.clients import BaselineTable, OpenTable
from tests.benchmarks.crowd import Crowd

WARM_UP = 4
# A server that has fallen behind gets fewer samples, rather than a run without end.
MOST_SECONDS_A_ROUND = 0.4


async def interleave(jobs, rounds):
    """Runs each job once in a round, in shuffled order, so that the machine's moods fall on all alike."""
    times, order = {name: [] for name in jobs}, random.Random(0)
    until = time.monotonic() + rounds * MOST_SECONDS_A_ROUND
    for done in range(WARM_UP + rounds):
        if done > 2 * WARM_UP and time.monotonic() > until:
            break
        for name in order.sample(list(jobs), len(jobs)):
            times[name].append(await jobs[name]())
            # The last job's tail ends first. The pause varies, so as not to fall in step with the crowd.
            await asyncio.sleep(order.uniform(0.004, 0.012))
    return {name: each[WARM_UP:] for name, each in times.items()}


async def at_one_table(baseline, server, new, long, rounds):
    plain = await BaselineTable().open(baseline.port)
    new, long = [await OpenTable(seating).open(server.port) for seating in (new, long)]
    jobs = {"baseline": plain.harm, "harm": new.harm, "roll": new.roll, "long roll": long.roll}
    times = await interleave(jobs, rounds) | await interleave({"page": new.page, "long page": long.page}, rounds // 2)
    await _close(plain, new, long)
    return times, max(new.most_pushed, long.most_pushed)


async def in_a_crowd(quiet, crowded, ours, others, rounds):
    """The same table on two servers, of which one has the crowd."""
    with Crowd(crowded.port, others) as crowd:
        alone, among = [await OpenTable(ours).open(server.port) for server in (quiet, crowded)]
        await crowd.act()
        times = await interleave({"alone": alone.roll, "crowded": among.roll}, rounds)
        expected, lost = await crowd.rest()
        memory = psutil.Process(crowded.process.pid).memory_info().rss
    await _close(alone, among)
    return times, memory, expected, lost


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
    await _close(*tables)
    return rate


async def across_processes(first, second, seating, rounds):
    """Commands go to one process, and every socket is on the other."""
    table = await OpenTable(seating).open(first.port, socket_port=second.port)
    times = await interleave({"services harm": table.harm, "services roll": table.roll}, rounds)
    await _close(table)
    return times


async def _close(*tables):
    await asyncio.gather(*(socket.close() for table in tables for socket in table.sockets))
