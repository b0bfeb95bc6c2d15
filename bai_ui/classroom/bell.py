"""What a held request sleeps on, so that three hundred waiting phones cost nothing."""

import asyncio
from contextlib import suppress


class Bell:
    """Rung from any thread, and awaited in any event loop."""

    def __init__(self) -> None:
        self._sleepers: dict[asyncio.Event, asyncio.AbstractEventLoop] = {}
        self.rings = 0

    def ring(self) -> None:
        self.rings += 1
        for event, loop in self._sleepers.copy().items():
            with suppress(RuntimeError):  # that loop has just closed
                loop.call_soon_threadsafe(event.set)

    async def wait(self, heard: int, seconds: float) -> None:
        """Until it has rung more than `heard` times, or for `seconds`."""
        event, loop = asyncio.Event(), asyncio.get_running_loop()
        self._sleepers[event] = loop
        timer = loop.call_later(seconds, event.set)
        try:
            if self.rings == heard:
                await event.wait()
        finally:
            timer.cancel()
            del self._sleepers[event]
