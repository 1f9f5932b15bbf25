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
OWN = pathlib.Path("/package/library")

# These reach for JavaScript or native code.
DROPPED = ("pyodide/", "_pyodide/", "ctypes/", "webbrowser.py", "antigravity.py")

# Each keeps the numbers of the lines, which tracebacks show.
EDITS = {
    "subprocess.py": {
        '{"emscripten", "wasi", ': '{"wasi", ',
        "from _posixsubprocess import fork_exec": "from _sandbox.processes import fork_exec",
    },
    "signal.py": {"import _signal\n": "import _signal, _sandbox.signals\n"},
    # The one in C would wait for a thread that cannot run.
    "queue.py": {"from _queue import SimpleQueue": "SimpleQueue = None"},
    # These two hand `sys.maxsize` to C, where it does not fit.
    "compression/_common/_streams.py": {"self.read(sys.maxsize)": "self.read(2**31 - 1)"},
    "csv.py": {"import types\n": "import types, _sandbox.field_limit\n"},
    "sysconfig/__init__.py": {"{sys.abiflags}_{sys.platform}_": "{sys.abiflags}_emscripten_"},
}

# Each of these ends by importing the module of ours that adapts it.
ADAPTERS = {
    "asyncio/__init__.py": "event_loop",
    "concurrent/futures/process.py": "process_pool",
    "concurrent/futures/thread.py": "thread_pool",
    "hashlib.py": "key_derivation",
    "locale.py": "locales",
    "multiprocessing/pool.py": "process_pool",
    "threading.py": "threads",
    "zoneinfo/__init__.py": "zones",
}


def sources():
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
        for name in stock.namelist():
            if not name.endswith("/") and not name.startswith(DROPPED):
                yield name, edited(name, stock.read(name))
    for path in sorted(OWN.rglob("*.py")):
        yield str(path.relative_to(OWN)), path.read_bytes()


def edited(name, source):
    for old, new in EDITS.get(name, {}).items():
        assert source.count(old.encode()) == 1, f"{name} has changed: {old}"
        source = source.replace(old.encode(), new.encode())
    if name in ADAPTERS:
        source += f"\n__import__('_sandbox.{ADAPTERS[name]}')\n".encode()
    return source


def bytecode(name, source):
    code = compile(source, f"{HOME}/{name}", "exec", dont_inherit=True)
    never_check_source = (1).to_bytes(4, "little")
    return importlib.util.MAGIC_NUMBER + never_check_source + importlib.util.source_hash(source) + marshal.dumps(code)


def files():
    for name, source in sources():
        yield name, source
        if name.endswith(".py"):
            yield importlib.util.cache_from_source(name), bytecode(name, source)
    # Python looks for this folder to know that it is installed whole.
    yield "lib-dynload/README.txt", b"Every C module is built in.\n"


index, body = {}, bytearray()
for name, contents in files():
    start = len(body)
    body += zlib.compress(contents, wbits=-15)
    index[name] = [start, len(body), len(contents)]
head = json.dumps(index, separators=(",", ":")).encode()
pathlib.Path("/library.bin").write_bytes(len(head).to_bytes(4, "little") + head + body)
