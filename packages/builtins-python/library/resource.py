"""What this process has used. The limits are the host's, so there are none to read or set here."""

import time
from collections import namedtuple

from _sandbox import host

RUSAGE_SELF = 0

struct_rusage = namedtuple("struct_rusage", "ru_utime ru_stime ru_maxrss")


def getrusage(who):
    if who != RUSAGE_SELF:
        raise ValueError("invalid who parameter")
    return struct_rusage(time.process_time(), 0.0, host.ask("memory") // 1024)
