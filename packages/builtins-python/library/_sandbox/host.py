"""Requests that are not system calls. Each is a line of JSON, written to a file of the library's that answers it."""

import builtins
import posix
import sys

CHANNEL = "/usr/lib/python3.14/_sandbox/channel"
MAX_REQUEST = 2**22


def ask(request, *args):
    import json

    line = json.dumps([request, *args]).encode()
    if len(line) > MAX_REQUEST:
        raise RuntimeError("the arguments are more than 4 MiB of JSON")
    with open(CHANNEL, "r+b", buffering=0) as channel:
        # The file's own `write` would swallow EAGAIN.
        posix.write(channel.fileno(), line)
        reply = json.loads(channel.readall().decode("latin-1"))
    if "message" in reply:
        raise RuntimeError(from_bytes(reply["message"]))
    return reply.get("value")


def to_bytes(text):
    """The sandbox's strings have one byte in each character."""
    text = posix.fspath(text)
    return (text if isinstance(text, bytes) else text.encode(errors="surrogateescape")).decode("latin-1")


def from_bytes(text):
    return text.encode("latin-1").decode(errors="replace")


def define(name, is_external):
    """The library needs Python's own `list` and `open`, so no function of the host's takes the place of one there."""
    from keyword import iskeyword

    if iskeyword(name) or (hasattr(builtins, name) and not is_external):
        setattr(builtins, f"{name}_", _function(name))
    else:
        setattr(sys.modules["__main__"] if hasattr(builtins, name) else builtins, name, _function(name))


def _function(name):
    """Keyword arguments become one last argument, an object."""

    def call(*args, **kwargs):
        import json

        text = json.dumps([*args, kwargs] if kwargs else args, allow_nan=False)
        json.loads(text, parse_int=_require_exact)
        try:
            return json.loads(from_bytes(ask("function", name, text)))
        except RuntimeError as error:
            raise RuntimeError(f"{name}: {error}") from None

    call.__name__ = call.__qualname__ = name
    return call


def _require_exact(digits):
    if abs(int(digits)) >= 2**53:
        raise OverflowError(f"{digits} is too large to pass to the host exactly")
