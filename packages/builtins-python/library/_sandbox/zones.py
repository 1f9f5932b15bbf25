"""Gives `zoneinfo` the zones that the sandbox's `date` has, as the TZif files that it expects."""

import io
import struct
import zoneinfo
from zoneinfo import _common

from . import host


def load_tzdata(key):
    history = host.ask("zoneHistory", key)
    if history is None:
        raise _common.ZoneInfoNotFoundError(f"No time zone found with key {key}")
    moments = [moment for moment, *_ in history[1:]]
    settings = [tuple(setting) for _, *setting in history]
    kinds = list(dict.fromkeys(settings))
    names = b"".join(dict.fromkeys(name.encode() + b"\0" for *_, name in kinds))

    def header(*counts):
        return struct.pack(">5s27x3l", b"TZif2", *counts)

    return io.BytesIO(b"".join([
        header(0, 0, 0),
        header(len(moments), len(kinds), len(names)),
        struct.pack(f">{len(moments)}q", *moments),
        bytes(map(kinds.index, settings[1:])),
        *(struct.pack(">lbb", offset, is_dst, names.index(name.encode() + b"\0")) for offset, is_dst, name in kinds),
        names,
        b"\n\n",
    ]))


_common.load_tzdata = load_tzdata
zoneinfo.available_timezones = lambda: {"UTC", *host.ask("zoneNames")}
