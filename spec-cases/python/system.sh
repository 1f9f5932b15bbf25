Files, errors, time and child processes.

### pathlib
python3 - <<'E'
from pathlib import Path
root = Path("proj/src"); root.mkdir(parents=True)
(root / "a.py").write_text("x = 1\n"); (root / "b.txt").write_bytes(b"\0\xff"); (root / "l").symlink_to("a.py")
for path in sorted(Path(".").rglob("*")): print(path, path.is_dir(), path.is_symlink(), path.is_file() and path.stat().st_size)
print((root / "l").resolve(), Path.home(), Path.cwd(), oct((root / "a.py").stat().st_mode))
(root / "a.py").rename(root / "c.py"); print((root / "l").exists())
E
#> proj True False False
#> proj/src True False False
#> proj/src/a.py False False 6
#> proj/src/b.txt False False 2
#> proj/src/l False True 6
#> /home/user/proj/src/a.py /home/user /home/user 0o100644
#> False

### errors have Linux's numbers and words
mkdir -p d/e; touch f; ln -s loop loop; touch locked; chmod 0 locked
python3 - <<'E'
import errno, os
for attempt in (lambda: open("no"), lambda: open("d"), lambda: os.mkdir("d"), lambda: os.rmdir("d"), lambda: open("f/x"),
                lambda: open("loop"), lambda: open("locked"), lambda: os.close(77), lambda: os.rename("no", "x"),
                lambda: open("x" * 300), lambda: os.readlink("f"), lambda: open("f", "x")):
    try: attempt()
    except OSError as error: print(type(error).__name__, errno.errorcode[error.errno], error)
print(repr(OSError(2, "x")), errno.EPIPE, os.strerror(13))
E
#> FileNotFoundError ENOENT [Errno 2] No such file or directory: 'no'
#> IsADirectoryError EISDIR [Errno 21] Is a directory: 'd'
#> FileExistsError EEXIST [Errno 17] File exists: 'd'
#> OSError ENOTEMPTY [Errno 39] Directory not empty: 'd'
#> NotADirectoryError ENOTDIR [Errno 20] Not a directory: 'f/x'
#> OSError ELOOP [Errno 40] Too many levels of symbolic links: 'loop'
#> PermissionError EACCES [Errno 13] Permission denied: 'locked'
#> OSError EBADF [Errno 9] Bad file descriptor
#> FileNotFoundError ENOENT [Errno 2] No such file or directory: 'no' -> 'x'
#> OSError ENAMETOOLONG [Errno 36] File name too long: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'
#> OSError EINVAL [Errno 22] Invalid argument: 'f'
#> FileExistsError EEXIST [Errno 17] File exists: 'f'
#> FileNotFoundError(2, 'x') 32 Permission denied

### shutil, tempfile, glob and walk
mkdir -p src/sub; echo 1 > src/a.txt; echo 2 > src/sub/b.txt; chmod 600 src/a.txt; touch -d 2020-01-02 src/a.txt
python3 - <<'E'
import glob, os, shutil, tempfile
shutil.copytree("src", "dst"); shutil.move("dst/sub", "dst/moved")
print(sorted((root, sorted(dirs), sorted(files)) for root, dirs, files in os.walk("dst")))
print(sorted(glob.glob("**/*.txt", recursive=True)), os.path.getmtime("dst/a.txt"))
with tempfile.TemporaryDirectory() as folder:
    with tempfile.NamedTemporaryFile("w", dir=folder) as file: print(file.name.startswith("/tmp/"))
    os.makedirs(f"{folder}/a/b")
with tempfile.TemporaryFile() as file: file.write(b"abc"); file.seek(1); print(file.read())
print(os.path.exists(folder)); shutil.rmtree("src")
E
ls; stat -c '%a %y' dst/a.txt
#> [('dst', ['moved'], ['a.txt']), ('dst/moved', [], ['b.txt'])]
#> ['dst/a.txt', 'dst/moved/b.txt', 'src/a.txt', 'src/sub/b.txt'] 1577923200.0
#> True
#> b'bc'
#> False
#> dst
#> 600 2020-01-02 00:00:00.000000000 +0000

### seeking, appending, truncating, links and modes
python3 - <<'E'
import mmap, os
with open("f", "w+b") as f: f.write(b"0123456789"); f.seek(2); f.write(b"xx"); f.truncate(6); print(f.tell())
with open("f", "a") as f: print(f.tell()); f.write("end\n")
os.link("f", "g"); os.chmod("g", 0o640); os.utime("f", (1, 2.5)); s = os.stat("f")
print(s.st_nlink, oct(s.st_mode), s.st_mtime, s.st_uid, os.access("f", os.X_OK), os.umask(0o77))
with open("f", "r+b") as f, mmap.mmap(f.fileno(), 0) as m: print(m.find(b"end")); m[:2] = b"AB"
os.mkdir("private"); os.chdir("private"); print(os.getcwd())
E
cat g; stat -c %a private; pwd
#> 4
#> 6
#> 2 0o100640 2.5 1000 False 18
#> 6
#> /home/user/private
#> ABxx45end
#> 700
#> /home/user

### inherited and redirected descriptors
echo three > in
python3 - 3<in 4>out <<'E'
import os
os.write(4, os.read(3, 99))
saved = os.dup(1); os.dup2(os.open("log", os.O_WRONLY | os.O_CREAT), 1); print("logged", flush=True); os.dup2(saved, 1)
open("/dev/stderr", "w").write("to stderr\n"); print(len(open("/dev/urandom", "rb").read(9)), os.isatty(1))
E
cat out log
#> 9 False
#> three
#> logged
#! to stderr

### editing files in place
printf 'v = 1\nw = 2\n' > c.ini
python3 -c '
import fileinput
for line in fileinput.input("c.ini", inplace=True): print(line.replace("1", "9"), end="")'
cat c.ini
#> v = 9
#> w = 2

### a large file both ways
seq 600000 > n; python3 -c 'data = open("n", "rb").read(); open("m", "wb").write(data); print(len(data))'; cmp n m
python3 -c 'import sys; print(sum(map(int, sys.stdin)))' < n
#> 4088895
#> 180000300000

### the environment and the user
A=é python3 -c '
import getpass, os, socket
print(os.environ["A"], os.getenv("B"), os.path.expanduser("~/x"), getpass.getuser(), os.getuid(), os.geteuid(), socket.gethostname())'
#> é None /home/user/x user 1000 1000 bashkit

### local time follows TZ
TZ=America/New_York python3 - <<'E'
import time
from datetime import datetime
print(datetime.fromtimestamp(1720000000), datetime(2024, 1, 15, 12).astimezone().isoformat(), time.tzname)
print(time.mktime((2024, 14, 1, 0, 0, 0, 0, 0, -1)), time.strftime("%F %T %Z %z", time.localtime(0)), time.gmtime(1e9))
E
#> 2024-07-03 05:46:40 2024-01-15T12:00:00-05:00 ('EST', 'EDT')
#> 1738386000.0 1969-12-31 19:00:00 EST -0500 time.struct_time(tm_year=2001, tm_mon=9, tm_mday=9, tm_hour=1, tm_min=46, tm_sec=40, tm_wday=6, tm_yday=252, tm_isdst=0)

### zoneinfo
PYTHONTZPATH=/usr/share/zoneinfo python3 - <<'E'
from datetime import datetime, timedelta, UTC
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError
moment = datetime(2024, 3, 31, 0, 59, 59, tzinfo=UTC)
for name in "Europe/Paris", "Asia/Kolkata", "America/Los_Angeles", "UTC":
    for at in moment, moment + timedelta(seconds=1):
        local = at.astimezone(ZoneInfo(name)); print(local.isoformat(), local.tzname(), local.dst())
try: ZoneInfo("Mars/Olympus")
except ZoneInfoNotFoundError as error: print(error)
E
#> 2024-03-31T01:59:59+01:00 CET 0:00:00
#> 2024-03-31T03:00:00+02:00 CEST 1:00:00
#> 2024-03-31T06:29:59+05:30 IST 0:00:00
#> 2024-03-31T06:30:00+05:30 IST 0:00:00
#> 2024-03-30T17:59:59-07:00 PDT 1:00:00
#> 2024-03-30T18:00:00-07:00 PDT 1:00:00
#> 2024-03-31T00:59:59+00:00 UTC 0:00:00
#> 2024-03-31T01:00:00+00:00 UTC 0:00:00
#> 'No time zone found with key Mars/Olympus'

### subprocess runs the sandbox's commands
python3 - <<'E'
import os, subprocess, sys
print(subprocess.run(["sort", "-r"], input="a\nb\n", capture_output=True, text=True))
print(subprocess.check_output("echo $X; pwd", shell=True, cwd="/tmp", env={"X": "é"}, text=True))
print(len(subprocess.run(["cat"], input=b"x" * 500_000, stdout=subprocess.PIPE).stdout))
print(subprocess.getstatusoutput("echo no >&2; exit 3"), os.popen("seq 2").read(), flush=True)
os.environ["Y"] = "set"; print(os.system("echo $Y; exit 2"), flush=True)
subprocess.run([sys.executable, "-c", "print('nested')"])
for argv, options in (["nope"], {}), (["false"], {"check": True}), (["sleep", "9"], {"timeout": 0.05}), (["ls"], {"cwd": "no"}):
    try: subprocess.run(argv, **options)
    except subprocess.TimeoutExpired: print("timed out")
    except Exception as error: print(type(error).__name__, error)
E
#> CompletedProcess(args=['sort', '-r'], returncode=0, stdout='b\na\n', stderr='')
#> é
#> /tmp
#>
#> 500000
#> (3, 'no') 1
#> 2
#>
#> set
#> 512
#> nested
#> FileNotFoundError [Errno 2] No such file or directory: 'nope'
#> CalledProcessError Command '['false']' returned non-zero exit status 1.
#> timed out
#> FileNotFoundError [Errno 2] No such file or directory: 'no'

### a pipeline of children
python3 - <<'E'
from subprocess import PIPE, Popen
first = Popen(["yes"], stdout=PIPE); second = Popen(["head", "-2"], stdin=first.stdout, stdout=PIPE); first.stdout.close()
print(second.communicate(), first.wait())
E
#> (b'y\ny\n', None) -13

### asyncio and pools
python3 - <<'E'
import asyncio
from concurrent.futures import ThreadPoolExecutor
async def job(n):
    await asyncio.sleep(n / 20); print("done", n); return n * n
async def main():
    print(await asyncio.gather(job(2), job(0)), await asyncio.to_thread(len, "abc"))
    try: await asyncio.wait_for(job(99), 0.01)
    except TimeoutError: print("late")
asyncio.run(main())
with ThreadPoolExecutor(4) as pool: print(list(pool.map(abs, [-1, -2])), repr(pool.submit(int, "x").exception()))
E
#> done 0
#> done 2
#> [4, 0] 3
#> late
#> [1, 2] ValueError("invalid literal for int() with base 10: 'x'")

### select, and reads that do not wait
python3 - <<'E'
import os, select, time
reader, writer = os.pipe(); os.set_blocking(reader, False)
print(select.select([reader], [writer], [], 0) == ([], [writer], []))
try: os.read(reader, 1)
except BlockingIOError as error: print(error)
started = time.monotonic(); select.select([reader], [], [], 0.05); time.sleep(0.05); print(time.monotonic() - started >= 0.09)
E
#> True
#> [Errno 11] Resource temporarily unavailable
#> True

### timeout ends a busy program
timeout 0.5 python3 -c 'while True: pass'; echo $?
#> 124

### flock keeps others out
python3 - <<'E'
import fcntl, subprocess
with open("lock", "w") as file:
    fcntl.flock(file, fcntl.LOCK_EX); print(subprocess.call(["flock", "-n", "lock", "true"]))
    try: fcntl.flock(open("lock"), fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError as error: print(error)
    fcntl.flock(file, fcntl.LOCK_UN); print(subprocess.call(["flock", "-n", "lock", "true"]))
E
#> 1
#> [Errno 11] Resource temporarily unavailable
#> 0

### lockf keeps others out of a range, until the file is closed
cat > try.py <<'E'
import fcntl
file = open("f", "r+")
for start in 0, 4, 8:
    try: fcntl.lockf(file, fcntl.LOCK_SH | fcntl.LOCK_NB, 1, start); print(start, "free")
    except BlockingIOError: print(start, "held")
E
python3 - <<'E'
import fcntl, os
with open("f", "w") as file:
    fcntl.lockf(file, fcntl.LOCK_EX); fcntl.lockf(file, fcntl.LOCK_UN, 2, 3); os.system("python3 try.py")
os.system("python3 try.py")
E
#> 0 held
#> 4 free
#> 8 held
#> 0 free
#> 4 free
#> 8 free

### dbm keeps bytes, in a file that SQLite reads
python3 - <<'END'
import dbm, hashlib, sqlite3, sys, sysconfig
with dbm.open("a?b", "c") as db:
    db["é"] = "1"; db[b"\xff"] = b"\0"; db["gone"] = ""; del db["gone"]
with dbm.open("a?b") as db:
    print(sorted(db.items()), "gone" in db, len(db))
    try: db["k"] = "v"
    except dbm.error as error: print(error)
print(sqlite3.connect("a?b").execute("select * from Dict order by 1").fetchall())
print(hashlib.pbkdf2_hmac("sha1", b"p", b"s", 2, 25).hex(), sys.maxsize, sysconfig.get_config_var("VERSION"))
END
#> [(b'\xc3\xa9', b'1'), (b'\xff', b'\x00')] False 2
#> attempt to write a readonly database
#> [(b'\xc3\xa9', b'1'), (b'\xff', b'\x00')]
#> ea4b66d4030c711fa7c569b86856f404c929ee0a3a54b9691e 9223372036854775807 3.14

### a mapping holds the whole of a file that was written in parts
seq 100000 > n; python3 -c '
import mmap, re
with open("n", "rb") as f, mmap.mmap(f.fileno(), 0, access=mmap.ACCESS_READ) as m: print(m.find(b"99999"), len(re.findall(rb"777", m)))'
#> 588882 280

### popen, system and exec
python3 -c '
import os
print(os.popen("echo a; echo b").read().split(), os.system("exit 2") >> 8, flush=True)
os.execvp("echo", ["echo", "replaced"])'
#> ['a', 'b'] 2
#> replaced

### a locale that is not there is refused
python3 -c '
import unicodedata as u, locale
print([(u.name(c), u.east_asian_width(c)) for c in "é日😀"], "ß".upper(), sorted("bAaé", key=locale.strxfrm), locale.getpreferredencoding())
try: locale.setlocale(locale.LC_ALL, "en_US.UTF-8"); print(locale.format_string("%d", 1234567, grouping=True))
except locale.Error as e: print(e)'
#> [('LATIN SMALL LETTER E WITH ACUTE', 'A'), ('CJK UNIFIED IDEOGRAPH-65E5', 'W'), ('GRINNING FACE', 'W')] SS ['A', 'a', 'b', 'é'] UTF-8
#> unsupported locale setting

### an atomic write, and a file with no name
python3 - <<'END'
import json, os, tempfile
with tempfile.NamedTemporaryFile("w", dir=".", delete=False) as f:
    json.dump({"a": "é"}, f, ensure_ascii=False, indent=2); f.flush(); os.fsync(f.fileno())
os.replace(f.name, "c.json"); d = os.open(".", os.O_DIRECTORY); os.fsync(d)
with tempfile.TemporaryFile() as t: t.write(b"abc"); t.seek(0); print(t.read(), os.fstat(t.fileno()).st_nlink)
END
cat c.json; stat -c ' %a' c.json; ls
#> b'abc' 0
#> {
#>   "a": "é"
#> } 600
#> c.json

### permissions
mkdir ro; touch ro/f; chmod 555 ro; chmod 0 ro/f
python3 -c '
import os, shutil
for f in (lambda: open("ro/f"), lambda: os.mkdir("ro/d"), lambda: shutil.rmtree("ro"), lambda: open("ro"), lambda: os.rmdir("ro"), lambda: os.makedirs("ro")):
    try: f()
    except OSError as e: print(type(e).__name__, e)'
#> PermissionError [Errno 13] Permission denied: 'ro/f'
#> PermissionError [Errno 13] Permission denied: 'ro/d'
#> PermissionError [Errno 13] Permission denied: 'ro'
#> IsADirectoryError [Errno 21] Is a directory: 'ro'
#> OSError [Errno 39] Directory not empty: 'ro'
#> FileExistsError [Errno 17] File exists: 'ro'
