"""The sandbox's users: root, and the session's."""

from collections import namedtuple

from _sandbox import USER_ID, host

struct_passwd = namedtuple("struct_passwd", "pw_name pw_passwd pw_uid pw_gid pw_gecos pw_dir pw_shell")


def getpwall():
    user, home = map(host.from_bytes, host.ask("user"))
    return [
        struct_passwd("root", "x", 0, 0, "", "/root", "/bin/bash"),
        struct_passwd(user, "x", USER_ID, USER_ID, "", home, "/bin/bash"),
    ]


def getpwuid(uid):
    for entry in getpwall():
        if entry.pw_uid == uid:
            return entry
    raise KeyError(f"getpwuid(): uid not found: {uid}")


def getpwnam(name):
    for entry in getpwall():
        if entry.pw_name == name:
            return entry
    raise KeyError(f"getpwnam(): name not found: {name!r}")
