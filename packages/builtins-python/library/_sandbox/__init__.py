"""Fits CPython to the sandbox, before each run. What this imports, every run pays for."""

import errno
import fcntl
import gc
import posix
import sys
import time
import _signal

from . import host

USER_ID = 1000


def start(functions, external, errors, pid, parent):
    _renumber_errors(errors)
    _replace(
        getpid=lambda: pid,
        getppid=lambda: parent,
        **dict.fromkeys(("geteuid", "getgid", "getegid"), lambda: USER_ID),
        getgroups=lambda: [USER_ID],
        sched_getaffinity=lambda pid: {0},
        times=_times,
        execv=_execve,
        execve=_execve,
        system=_system,
        waitpid=_waitpid,
        kill=lambda target, signal: _signal.raise_signal(signal) if target == pid else host.ask("kill", target, signal),
        killpg=lambda group, signal: host.ask("kill", -group, signal),
        link=_link,
        mkfifo=lambda path, mode=0o666: host.ask("mkfifo", host.to_bytes(path), mode),
    )
    fcntl.flock = _flock
    time.tzset = _tzset
    # Scripts branch on the one, and take the other for a number larger than any that they will meet.
    sys.platform, sys.maxsize = "linux", 2**63 - 1
    for name in functions:
        host.define(name, name in external)
    _require_script()


def _replace(**functions):
    """`os` has copied the names of `posix` already, unless -S kept it from being imported."""
    for module in posix, sys.modules.get("os", posix):
        vars(module).update(functions)


def _renumber_errors(errors):
    """The C library has its own numbers, in which ENOENT is 44. Scripts get Linux's."""
    linux = {getattr(errno, name): number for name, number in errors.items() if hasattr(errno, name)}
    classes = next(it for it in gc.get_referrers(ChildProcessError) if type(it) is dict and errno.ECHILD in it)
    renumbered = {linux[number]: kind for number, kind in classes.items()}
    classes.clear()
    classes.update(renumbered)
    vars(errno).update(errors)
    errno.errorcode = {number: name for name, number in reversed(errors.items())}


def _require_script():
    """Python's own message has the C library's number in it."""
    path = sys.argv[0]
    if path in ("", "-", "-c", "-m") or posix.access(path, posix.R_OK):
        return
    try:
        posix.close(posix.open(path, posix.O_RDONLY))
    except OSError as error:
        whole = path if path.startswith("/") else f"{posix.getcwd()}/{path}"
        reason = f"[Errno {error.errno}] {error.strerror}"
        print(f"{sys.orig_argv[0]}: can't open file {whole!r}: {reason}", file=sys.stderr, flush=True)
        posix._exit(2)


def _flock(file, operation):
    host.ask("flock", file if isinstance(file, int) else file.fileno(), operation)


def _link(src, dst):
    try:
        host.ask("link", host.to_bytes(src), host.to_bytes(dst))
    except OSError as error:
        raise OSError(error.errno, error.strerror, src, None, dst) from None


def _system(command):
    import subprocess

    status = subprocess.call(command, shell=True, close_fds=False)
    return -status if status < 0 else status << 8


def _execve(path, argv, env=None):
    """The program runs as a child, and its end is this one's."""
    import subprocess

    status = subprocess.call(argv, executable=path, env=env, close_fds=False)
    posix._exit(128 - status if status < 0 else status)


def _waitpid(pid, options):
    return tuple(host.ask("wait", pid, not options & posix.WNOHANG))


def _times():
    return posix.times_result((time.process_time(), 0.0, 0.0, 0.0, time.monotonic()))


def _tzset():
    from os import environ

    standard, summer = host.ask("setZone", *[host.to_bytes(environ["TZ"])] if "TZ" in environ else [])
    time.timezone, time.altzone = -standard["offset"], -summer["offset"]
    time.daylight = int(time.timezone != time.altzone)
    time.tzname = standard["abbreviation"], summer["abbreviation"]
