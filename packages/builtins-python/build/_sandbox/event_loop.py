"""asyncio wakes its loop from other threads through a pair of sockets. Here there are neither."""

from asyncio.selector_events import BaseSelectorEventLoop as Loop

Loop._make_self_pipe = Loop._close_self_pipe = Loop._write_to_self = lambda self: None


async def _shutdown_default_executor(self, timeout=None):
    self._executor_shutdown_called = True
    if self._default_executor is not None:
        self._default_executor.shutdown()


Loop.shutdown_default_executor = _shutdown_default_executor
