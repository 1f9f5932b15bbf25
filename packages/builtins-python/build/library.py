"""Runs in stock Pyodide, and packs the standard library with its bytecode, so that no import has to compile.

The pack is the length of an index, the index as JSON, and then each file, deflated.
The index gives each path's start, end and inflated size.
"""

import importlib.util
import json
import marshal
import pathlib
import sys
import zipfile
import zlib

HOME = "/usr/lib/python3.14"

# These reach for JavaScript or native code.
DROPPED = ("pyodide/", "_pyodide/", "ctypes/", "webbrowser.py", "antigravity.py")

# Each keeps the numbers of the lines, which tracebacks show.
EDITS = {
    "subprocess.py": {
        '{"emscripten", "wasi", ': '{"wasi", ',
        "from _posixsubprocess import fork_exec": "from _sandbox.processes import fork_exec",
    },
    "zoneinfo/__init__.py": {"from ._common import": "import _sandbox.zones; from ._common import"},
    "asyncio/__init__.py": {"    from .unix_events import *": "    import _sandbox.event_loop; from .unix_events import *"},
    "concurrent/futures/thread.py": {
        "            self._adjust_thread_count()\n            return f": "        from _sandbox.pool import run_next\n        return run_next(self, f)"
    },
}


def sources():
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
        for name in stock.namelist():
            if not name.endswith("/") and not name.startswith(DROPPED):
                yield name, edited(name, stock.read(name))
    for path in sorted(pathlib.Path("/build/_sandbox").glob("*.py")):
        yield f"_sandbox/{path.name}", path.read_bytes()


def edited(name, source):
    for old, new in EDITS.get(name, {}).items():
        assert source.count(old.encode()) == 1, f"{name} has changed: {old}"
        source = source.replace(old.encode(), new.encode())
    return source


def bytecode(name, source):
    code = compile(source, f"{HOME}/{name}", "exec", dont_inherit=True)
    never_check_source = (1).to_bytes(4, "little")
    return importlib.util.MAGIC_NUMBER + never_check_source + importlib.util.source_hash(source) + marshal.dumps(code)


def files():
    for name, source in sources():
        yield name, source
        if name.endswith(".py"):
            yield importlib.util.cache_from_source(f"/{name}")[1:], bytecode(name, source)
    # Python looks for this folder to know that it is installed whole.
    yield "lib-dynload/README.txt", b"Every C module is built in.\n"


index, body = {}, bytearray()
for name, contents in files():
    start = len(body)
    body += zlib.compress(contents, wbits=-15)
    index[name] = [start, len(body), len(contents)]
head = json.dumps(index, separators=(",", ":")).encode()
pathlib.Path("/library.bin").write_bytes(len(head).to_bytes(4, "little") + head + body)
