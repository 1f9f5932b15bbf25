"""The interpreter has one stack, so a thread runs to its end as it is started. One that would have to wait is refused."""

import _threading_local
import itertools
import threading
import time

POLL_SECONDS = 0.02

_running = [threading.get_ident()]
_idents = itertools.count(_running[0] + 1)
_stuck = set()


class Handle:
    """Only a thread that has been started is asked about, and it has ended unless it is among those running."""

    ident = None

    def is_done(self):
        return self.ident not in _running

    def join(self, timeout=None):
        if not self.is_done():
            _give_up()


def _start(function, handle, daemon):
    if daemon:
        raise RuntimeError("can't start a daemon thread: in the sandbox, a thread runs to its end as it is started")
    handle.ident = next(_idents)
    _running.append(handle.ident)
    try:
        function()
    finally:
        _running.pop()


def start(thread, start=threading.Thread.start):
    start(thread)
    if thread.ident in _stuck:
        raise RuntimeError(f"{thread.name} waits for another thread: in the sandbox, a thread runs to its end as it is started")


def _give_up():
    """SystemExit ends a thread quietly, past any `except Exception`. Then `start` says why."""
    _stuck.add(_running[-1])
    raise SystemExit


class Lock:
    def __init__(self):
        self._is_held = False

    def acquire(self, blocking=True, timeout=-1):
        if self._is_held and blocking and timeout != 0:
            self._wait(float("inf") if timeout < 0 else timeout)
        was_free, self._is_held = not self._is_held, True
        return was_free

    def _wait(self, seconds):
        if len(_running) > 1:
            _give_up()
        # A signal's handler may yet release it.
        end = time.monotonic() + seconds
        while self._is_held and (left := end - time.monotonic()) > 0:
            time.sleep(min(left, POLL_SECONDS))

    def release(self):
        if not self._is_held:
            raise RuntimeError("release unlocked lock")
        self._is_held = False

    def locked(self):
        return self._is_held

    __enter__ = acquire
    _at_fork_reinit = __init__

    def __exit__(self, *_):
        self.release()


threading.Thread.start = start
vars(threading).update(
    get_ident=lambda: _running[-1],
    local=_threading_local.local,
    Lock=Lock,
    _allocate_lock=Lock,
    _CRLock=None,
    _ThreadHandle=Handle,
    _start_joinable_thread=_start,
)
