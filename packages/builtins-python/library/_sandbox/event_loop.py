"""asyncio wakes its loop through a pair of sockets, and waits for children in threads. Here there are neither."""

import io
import os
from asyncio import events, unix_events

POLL_SECONDS = 0.005


class PipeEnd(io.FileIO):
    def recv(self, size):
        return os.read(self.fileno(), size)

    send = io.FileIO.write


def _make_self_pipe(loop):
    reader, writer = os.pipe()
    os.set_blocking(reader, False)
    os.set_blocking(writer, False)
    loop._ssock, loop._csock = PipeEnd(reader), PipeEnd(writer, "w")
    loop._internal_fds += 1
    loop._add_reader(reader, loop._read_from_self)


async def _shutdown_default_executor(loop, timeout=None):
    loop._executor_shutdown_called = True
    if loop._default_executor is not None:
        loop._default_executor.shutdown()


class ChildWatcher:
    def add_child_handler(self, pid, callback, *args):
        try:
            ended, status = os.waitpid(pid, os.WNOHANG)
        except ChildProcessError:
            ended, status = pid, 255 << 8
        if ended:
            callback(pid, os.waitstatus_to_exitcode(status), *args)
        else:
            events.get_running_loop().call_later(POLL_SECONDS, self.add_child_handler, pid, callback, *args)


unix_events.SelectorEventLoop._make_self_pipe = _make_self_pipe
unix_events.SelectorEventLoop.shutdown_default_executor = _shutdown_default_executor
unix_events._ThreadedChildWatcher = ChildWatcher
