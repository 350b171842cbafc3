"""Lets only a few of one table's reading requests work at once. The rest wait, and hold no thread meanwhile.

Threads share the processor evenly, so thirty pages that asked together would leave another table a thirtieth of it.
"""

import asyncio
import re
from contextlib import AsyncExitStack
from typing import Any
from weakref import WeakValueDictionary

# One may be a download or a printout, which takes seconds.
AT_ONCE = 3
AT_A_TABLE = re.compile(r"/t/([\w-]+)/")


class FewAtATime:
    def __init__(self, application: Any) -> None:
        self.application = application
        self._slots: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        at_a_table = AT_A_TABLE.match(scope["path"])
        if scope["method"] != "GET" or not at_a_table:
            await self.application(scope, receive, send)
            return
        slots = self._slots.setdefault(at_a_table[1], asyncio.Semaphore(AT_ONCE))
        async with AsyncExitStack() as slot:
            await slot.enter_async_context(slots)

            # The work is done once the answer begins, however slowly the client takes it.
            async def release_and_send(message: Any) -> None:
                await slot.aclose()
                await send(message)

            await self.application(scope, receive, release_and_send)
