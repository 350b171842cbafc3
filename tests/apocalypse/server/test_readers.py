import asyncio

from apocalypse.server.readers import AT_ONCE, FewAtATime


async def started_while_busy(requests, *, answers=False):
    """Which of the requests get to start while none has finished."""
    started, may_finish = [], asyncio.Event()

    async def application(scope, receive, send):
        started.append(scope["path"])
        if answers:
            await send({"type": "http.response.start"})
        await may_finish.wait()

    limited = FewAtATime(application)
    scopes = [{"method": method, "path": path} for method, path in requests]
    tasks = [asyncio.create_task(limited(scope, None, asyncio.Queue().put)) for scope in scopes]
    for _ in range(len(requests) * 2):
        await asyncio.sleep(0)
    meanwhile = list(started)
    may_finish.set()
    await asyncio.gather(*tasks)
    assert len(started) == len(requests)
    return meanwhile


def test_a_tables_pages_wait_for_each_other_but_commands_and_other_tables_do_not():
    others = [("POST", "/t/busy/say/"), ("GET", "/t/quiet/"), ("GET", "/healthz")]
    started = asyncio.run(started_while_busy([("GET", "/t/busy/")] * 6 + others))
    assert started == ["/t/busy/"] * AT_ONCE + ["/t/busy/say/", "/t/quiet/", "/healthz"]


def test_an_answer_that_is_slow_to_send_holds_no_place():
    assert len(asyncio.run(started_while_busy([("GET", "/t/busy/download/")] * 6, answers=True))) == 6
