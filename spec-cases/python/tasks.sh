Whole tasks, as an agent would type them, in which Python works beside the shell's tools.

### patch a source file, and show the diff
printf 'def add(a, b):\n    return a - b\n\nprint(add(2, 3))\n' > calc.py; cp calc.py calc.orig
python3 - <<'END'
from pathlib import Path
import difflib, sys
p = Path("calc.py"); old = p.read_text()
assert old.count("a - b") == 1
p.write_text(old.replace("a - b", "a + b"))
sys.stdout.writelines(difflib.unified_diff(old.splitlines(True), p.read_text().splitlines(True), "a/calc.py", "b/calc.py"))
END
python3 calc.py
#> --- a/calc.py
#> +++ b/calc.py
#> @@ -1,4 +1,4 @@
#>  def add(a, b):
#> -    return a - b
#> +    return a + b
#>$' \n'
#>  print(add(2, 3))
#> 5

### check the syntax of a tree
mkdir -p src/pkg; echo 'x = 1' > src/pkg/ok.py; printf 'def f(:\n  pass\n' > src/pkg/bad.py
python3 -m py_compile src/pkg/ok.py && echo fine; python3 -m py_compile src/pkg/bad.py; echo $?
python3 -m compileall -q src; echo $?; find src -name '*.pyc'
#> fine
#> 1
#> *** Error compiling 'src/pkg/bad.py'...
#>   File "src/pkg/bad.py", line 1
#>     def f(:
#>           ^
#> SyntaxError: invalid syntax
#>
#> 1
#> src/pkg/__pycache__/ok.cpython-314.pyc
#!   File "src/pkg/bad.py", line 1
#!     def f(:
#!           ^
#! SyntaxError: invalid syntax

### discover tests, one of which fails
mkdir app tests; touch app/__init__.py tests/__init__.py
printf 'import os\ndef home(): return os.environ["APP_HOME"]\n' > app/conf.py
cat > tests/test_conf.py <<'END'
import unittest
from unittest import mock
from app import conf
class T(unittest.TestCase):
    @mock.patch.dict("os.environ", APP_HOME="/srv")
    def test_home(self): self.assertEqual(conf.home(), "/srv")
    def test_list(self): self.assertEqual([1, 2], [1, 3])
class A(unittest.IsolatedAsyncioTestCase):
    async def test_async(self): self.assertEqual(await mock.AsyncMock(return_value=1)(), 1)
END
python3 -m unittest discover -v 2>&1 | sed 's/ in [0-9.]*s$//'
#> test_async (tests.test_conf.A.test_async) ... ok
#> test_home (tests.test_conf.T.test_home) ... ok
#> test_list (tests.test_conf.T.test_list) ... FAIL
#>
#> ======================================================================
#> FAIL: test_list (tests.test_conf.T.test_list)
#> ----------------------------------------------------------------------
#> Traceback (most recent call last):
#>   File "/home/user/tests/test_conf.py", line 7, in test_list
#>     def test_list(self): self.assertEqual([1, 2], [1, 3])
#>                          ~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^
#> AssertionError: Lists differ: [1, 2] != [1, 3]
#>
#> First differing element 1:
#> 2
#> 3
#>
#> - [1, 2]
#> ?     ^
#>
#> + [1, 3]
#> ?     ^
#>
#>
#> ----------------------------------------------------------------------
#> Ran 3 tests
#>
#> FAILED (failures=1)

### doctest
printf 'def sq(n):\n    """\n    >>> sq(3)\n    9\n    >>> sq(2)\n    5\n    """\n    return n * n\n' > m.py
python3 -m doctest m.py; echo $?
#> **********************************************************************
#> File "/home/user/m.py", line 5, in m.sq
#> Failed example:
#>     sq(2)
#> Expected:
#>     5
#> Got:
#>     4
#> **********************************************************************
#> 1 item had failures:
#>    1 of   2 in m.sq
#> ***Test Failed*** 1 failure.
#> 1

### find duplicate files by their digests
mkdir -p d/a d/b; echo one > d/a/x; echo one > d/b/y; echo two > d/b/z
python3 -c '
import collections, hashlib, pathlib
seen = collections.defaultdict(list)
for p in sorted(pathlib.Path("d").rglob("*")):
    if p.is_file():
        with p.open("rb") as f: seen[hashlib.file_digest(f, "sha256").hexdigest()[:12]].append(str(p))
print({k: v for k, v in seen.items() if len(v) > 1})'
#> {'2c8b08da5ce6': ['d/a/x', 'd/b/y']}

### sign a token, and derive a key
python3 - <<'END'
import base64, hashlib, hmac, json, secrets, uuid
b = lambda x: base64.urlsafe_b64encode(x).rstrip(b"=")
body = b(b'{"alg":"HS256"}') + b"." + b(json.dumps({"sub": 1}).encode())
print((body + b"." + b(hmac.new(b"key", body, "sha256").digest())).decode())
print(len(secrets.token_hex(16)), uuid.uuid5(uuid.NAMESPACE_DNS, "example.com"))
print(hashlib.pbkdf2_hmac("sha256", b"password", b"salt", 1000).hex())
END
#> eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiAxfQ.kIDFK8_fPxCJfJZfHIFSpr14ZiVloors6MAZsyk4_MQ
#> 32 cfbff0d1-9375-5685-968c-48ce8b15ae17
#> 632c2812e46d4604102ba7618e9d6d7d2f8128f6266b4a03264d2a0460b7dcb3

### convert legacy encodings
printf 'caf\xe9 \x80 5\r\n' > w.txt; printf '\x93\xfa\x96\x7b\n' > j.txt
python3 -c '
import unicodedata
text = open("w.txt", encoding="cp1252").read() + open("j.txt", encoding="shift_jis").read()
print(text, unicodedata.normalize("NFKD", text).encode("ascii", "ignore"), "bücher.de".encode("idna"))
open("w.txt").read()' 2>&1 | sed -n '1,3p;$p'
#> Traceback (most recent call last):
#>   File "<string>", line 5, in <module>
#>     open("w.txt").read()
#>  b'cafe  5\n\n' b'xn--bcher-kva.de'

### a seeded sample, and its statistics
python3 -c '
import random, statistics as s
random.seed(42)
xs = [random.gauss(100, 15) for _ in range(1000)]
print(round(s.mean(xs), 6), round(s.stdev(xs), 6), [round(q, 3) for q in s.quantiles(xs)])
print(random.sample(range(10**6), 3), random.randint(1, 10**12), random.choices("abc", k=5))
print(s.linear_regression([1, 2, 3, 4], [2.1, 3.9, 6.2, 7.8]))'
#> 99.72596 15.294074 [89.307, 99.718, 109.786]
#> [104180, 718987, 385178] 990180941122 ['c', 'b', 'b', 'a', 'a']
#> LinearRegression(slope=1.94, intercept=0.15000000000000036)

### the smallest of something, starting from sys.maxsize
python3 -c '
import sys
best = sys.maxsize
for size in (5_000_000_000, 3_000_000_000): best = min(best, size)
print(best)'
#> 3000000000

### raise the field limit of csv
python3 -c 'print("id,body"); print("1," + "x" * 200000)' > big.csv
python3 -c '
import csv, sys
csv.field_size_limit(sys.maxsize)
print([len(row["body"]) for row in csv.DictReader(open("big.csv", newline=""))])'
#> [200000]

### read a binary header
python3 - <<'END'
import struct, zlib, wave, array
chunk = lambda kind, data: struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
open("a.png", "wb").write(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 3, 2, 8, 0, 0, 0, 0)))
print(struct.unpack(">II", open("a.png", "rb").read()[16:24]))
with wave.open("a.wav", "wb") as w:
    w.setparams((1, 2, 8000, 0, "NONE", "")); w.writeframes(array.array("h", range(100)).tobytes())
END
md5sum a.png a.wav
#> (3, 2)
#> 20d403b8df0d68f091ca3b16d1f3f713  a.png
#> b37ee91d20d66e01e41552cf9961eb5a  a.wav

### worker threads on a queue
python3 - <<'END'
import queue, threading
jobs, results, lock = queue.Queue(), [], threading.Lock()
for n in range(6): jobs.put(n)
def work():
    while True:
        try: n = jobs.get_nowait()
        except queue.Empty: return
        with lock: results.append(n * n)
threads = [threading.Thread(target=work) for _ in range(3)]
for t in threads: t.start()
for t in threads: t.join()
print(sorted(results))
END
#> [0, 1, 4, 9, 16, 25]

### a pool of processes
cat > p.py <<'END'
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import Pool
def cube(n): return n ** 3
if __name__ == "__main__":
    with Pool(2) as pool: print(pool.map(cube, range(5)))
    with ProcessPoolExecutor() as pool: print(sum(pool.map(cube, range(5))))
END
python3 p.py
#> [0, 1, 8, 27, 64]
#> 100

### give up after a while, with an alarm
python3 - <<'END'
import signal, time
def late(*_): raise TimeoutError("too slow")
signal.signal(signal.SIGALRM, late); signal.alarm(1)
try: time.sleep(600)
except TimeoutError as e: print(e)
END
#> too slow

### a background job cleans up on SIGTERM
mkfifo ready
python3 -c '
import signal, sys, time
signal.signal(signal.SIGTERM, lambda *_: (print("cleaning up"), sys.exit(3)))
open("ready", "w").close()
while True: time.sleep(0.1)' &
cat ready; kill $!; wait $!; echo $?
#> cleaning up
#> 3

### run commands, with a timeout and a check
python3 - <<'END'
import shlex, shutil, subprocess as sp
print(bool(shutil.which("grep")), shutil.which("no-such-tool"))
print(sp.getstatusoutput("echo hi; exit 4"), sp.check_output(shlex.split("sort -rn"), input="1\n3\n2\n", text=True).split())
try: sp.run(["sleep", "600"], timeout=0.2)
except sp.TimeoutExpired as e: print(type(e).__name__)
try: sp.run(["ls", "nope"], check=True, capture_output=True, text=True)
except sp.CalledProcessError as e: print(e, e.stderr)
END
#> True None
#> (4, 'hi') ['3', '2', '1']
#> TimeoutExpired
#> Command '['ls', 'nope']' returned non-zero exit status 2. ls: cannot access 'nope': No such file or directory
#>

### start Python again through sys.executable
python3 -c '
import subprocess, sys
print(subprocess.run([sys.executable, "-c", "print(input()[::-1])"], input="abc", text=True, capture_output=True).stdout)'
#> cba
#>

### look at the machine
python3 -c '
import getpass, os, platform, shutil, socket, sys
print(platform.system(), os.name, socket.gethostname(), getpass.getuser(), sys.version_info[:2])
print(os.cpu_count() >= 1, shutil.get_terminal_size(), shutil.disk_usage(".").free > 0)'
#> Linux posix bashkit user (3, 14)
#> True os.terminal_size(columns=80, lines=24) True

### branch on the platform
python3 -c 'import sys; print("unix" if sys.platform.startswith(("linux", "darwin")) else "windows")'
#> unix

### list files with their owners
echo hi > f; chmod 640 f; touch -d '2024-03-01 12:00' f
python3 -c '
import datetime, grp, os, pathlib, pwd, stat
s = os.stat("f")
print(stat.filemode(s.st_mode), pwd.getpwuid(s.st_uid).pw_name, grp.getgrgid(s.st_gid).gr_name, pathlib.Path("f").owner())
print(datetime.datetime.fromtimestamp(s.st_mtime, datetime.UTC).isoformat(), os.path.expanduser("~user"))'
#> -rw-r----- user user user
#> 2024-03-01T12:00:00+00:00 /home/user

### profile a function
python3 - <<'END'
import cProfile, pstats, resource, time, timeit, tracemalloc
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
with cProfile.Profile() as p: fib(12)
print(pstats.Stats(p).get_stats_profile().func_profiles["fib"].ncalls, timeit.timeit(lambda: fib(5), number=10) > 0)
tracemalloc.start(); xs = list(range(10000)); print(tracemalloc.get_traced_memory()[1] > 10000, time.process_time() >= 0)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > 0)
END
#> 465/1 True
#> True True
#> True

### rotate a log
python3 -c '
import logging, logging.config
logging.config.dictConfig({"version": 1, "root": {"level": "INFO", "handlers": ["f"]},
  "handlers": {"f": {"class": "logging.handlers.RotatingFileHandler", "filename": "app.log", "maxBytes": 40, "backupCount": 2}}})
for n in range(12): logging.info("message %d", n)'
head app.log*
#> ==> app.log <==
#> message 9
#> message 10
#> message 11
#>
#> ==> app.log.1 <==
#> message 6
#> message 7
#> message 8
#>
#> ==> app.log.2 <==
#> message 3
#> message 4
#> message 5

### keep a cache on a shelf
python3 -c 'import shelve
with shelve.open("cache") as s: s["k"] = {"n": [1, 2]}'
python3 -c 'import shelve
with shelve.open("cache") as s: print(dict(s))'
#> {'k': {'n': [1, 2]}}

### query JSON lines with SQL
printf '{"u":"a","ms":10}\n{"u":"b","ms":30}\n{"u":"a","ms":50}\n' > e.jsonl
python3 - <<'END'
import sqlite3
db = sqlite3.connect(":memory:"); db.execute("create table e(j)")
db.executemany("insert into e values(?)", ([line] for line in open("e.jsonl")))
print(db.execute("select j->>'u' u, sum(j->>'ms') over (partition by j->>'u' order by rowid) from e").fetchall())
db.execute("create virtual table d using fts5(t)"); db.execute("insert into d values('quick brown fox')")
print(db.execute("select * from d where d match 'fox'").fetchall(), db.execute("select sqrt(16)").fetchone())
END
#> [('a', 10), ('a', 60), ('b', 30)]
#> [('quick brown fox',)] (4.0,)

### pack a release in several formats
mkdir rel; seq 100 > rel/n.txt
python3 -c '
import shutil
for kind in "zip", "gztar", "bztar", "xztar": shutil.make_archive("out", kind, ".", "rel")'
tar tzf out.tar.gz; tar tjf out.tar.bz2; tar tJf out.tar.xz; python3 -m zipfile -e out.zip x; cmp rel/n.txt x/rel/n.txt
python3 -c 'from compression import zstd; print(zstd.decompress(zstd.compress(b"ok")))'
#> rel/
#> rel/n.txt
#> rel/
#> rel/n.txt
#> rel/
#> rel/n.txt
#> b'ok'

### load a plug-in by its path, and read its documentation
printf '"""Greets."""\ndef hello(name: str = "you") -> str:\n    """Say hello."""\n    return f"hello {name}"\n' > plug.py
python3 -c '
import importlib.util, inspect
spec = importlib.util.spec_from_file_location("plug", "plug.py"); m = importlib.util.module_from_spec(spec); spec.loader.exec_module(m)
print(m.hello(), inspect.signature(m.hello), inspect.getsource(m.hello).count("\n"))
help(m.hello)'
#> hello you (name: str = 'you') -> str 3
#> Help on function hello:
#>
#> hello(name: str = 'you') -> str
#>     Say hello.
#>

### fall back when a package is missing
python3 -c 'import yaml' 2>/dev/null || echo 'no yaml'
python3 -c '
import importlib.metadata as m, importlib.util as u
print(u.find_spec("numpy"), bool(u.find_spec("json")))
try: m.version("requests")
except m.PackageNotFoundError as e: print(e)'
#> no yaml
#> None True
#> No package metadata was found for requests

### take URLs apart, with the usual imports
python3 -c '
import http, mimetypes, ssl, urllib.error, urllib.request
from urllib.parse import *
u = urlsplit("https://example.com:8443/a b/c.json?q=1&q=2#top")
print(u.port, parse_qs(u.query), quote(u.path), urljoin(u.geturl(), "../d"), mimetypes.guess_type(u.path), http.HTTPStatus(404).phrase)'
#> 8443 {'q': ['1', '2']} /a%20b/c.json https://example.com:8443/d ('application/json', None) Not Found

### children and deadlines in asyncio
python3 - <<'END'
import asyncio
async def run(word):
    p = await asyncio.create_subprocess_shell(f"echo {word} | rev", stdout=asyncio.subprocess.PIPE)
    return (await p.communicate())[0].decode().strip(), p.returncode
async def main():
    print(await asyncio.gather(run("abc"), run("xyz"), asyncio.to_thread(len, "four")))
    try:
        async with asyncio.timeout(0.05): await asyncio.sleep(600)
    except TimeoutError: print("timed out")
asyncio.run(main())
END
#> [('cba', 0), ('zyx', 0), 4]
#> timed out

### deep memoised recursion, and money
python3 - <<'END'
import calendar, functools, locale, sys
from decimal import Decimal, ROUND_HALF_UP
sys.setrecursionlimit(10**6)
@functools.cache
def ways(n): return 1 if n < 2 else (ways(n - 1) + ways(n - 2)) % 1_000_000_007
print(ways(3000))
locale.setlocale(locale.LC_ALL, "")
print(f"{(Decimal('1234567.125')).quantize(Decimal('.01'), ROUND_HALF_UP):,}", calendar.monthrange(2024, 2), calendar.month_name[2])
END
#> 709295206
#> 1,234,567.13 (calendar.THURSDAY, 29) February
