"""The sandbox's process holds the dispositions and the timer. The interpreter asks it for what it has caught."""

import _signal
import errno

from . import host

_set_handler = _signal.signal


def signal(number, handler):
    old = _set_handler(number, handler)
    host.ask("dispose", number, "catch" if callable(handler) else "ignore" if handler == _signal.SIG_IGN else None)
    return old


def setitimer(which, seconds, interval=0.0):
    _require_real(which)
    return tuple(map(float, host.ask("setAlarm", float(seconds), float(interval))))


def getitimer(which):
    _require_real(which)
    return tuple(map(float, host.ask("alarm")))


def alarm(seconds):
    left, _ = setitimer(_signal.ITIMER_REAL, seconds)
    return max(round(left), 1) if left else 0


def pause():
    host.ask("pause")


def _require_real(which):
    if which != _signal.ITIMER_REAL:
        raise _signal.ItimerError(errno.ENOSYS, "the sandbox has only ITIMER_REAL")


for function in signal, setitimer, getitimer, alarm, pause:
    setattr(_signal, function.__name__, function)
