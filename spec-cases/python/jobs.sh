Everyday jobs with the standard library.

### JSON from stdin, grouped
echo '[{"team":"a","n":2},{"team":"é","n":5},{"team":"a","n":1.5}]' | python3 -c '
import collections, json, sys
totals = collections.defaultdict(float)
for row in json.load(sys.stdin): totals[row["team"]] += row["n"]
print(json.dumps(totals, indent=2, ensure_ascii=False))'
#> {
#>   "a": 3.5,
#>   "é": 5.0
#> }

### CSV with quotes, to CSV
printf '\xef\xbb\xbfname,note,n\r\n"Lee, A","said ""hi""\nthen left",3\r\nBo,,10\r\n' > in.csv
python3 - <<'E'
import csv, sys
rows = sorted(csv.DictReader(open("in.csv", newline="", encoding="utf-8-sig")), key=lambda row: -int(row["n"]))
writer = csv.DictWriter(sys.stdout, ["n", "name", "note"], lineterminator="\n"); writer.writeheader(); writer.writerows(rows)
E
#> n,name,note
#> 10,Bo,
#> 3,"Lee, A","said ""hi""
#> then left"

### counting a log with a regex
printf '%s\n' '1.1.1.1 "GET /a" 200' '2.2.2.2 "GET /b" 500' '1.1.1.1 "POST /a" 500' junk > log
python3 - log <<'E'
import re, sys
from collections import Counter
hits = [m.groupdict() for line in open(sys.argv[1]) if (m := re.match(r'(?P<ip>\S+) "\w+ (?P<path>\S+)" (?P<code>\d+)', line))]
for key, count in Counter((hit["path"], hit["code"]) for hit in hits).most_common(): print(f"{count:>3} {' '.join(key)}")
E
#>   1 /a 200
#>   1 /b 500
#>   1 /a 500

### argparse
cat > tool.py <<'E'
import argparse
parser = argparse.ArgumentParser(description="Resize things.")
parser.add_argument("files", nargs="+"); parser.add_argument("-s", "--size", type=int, default=3, help="how large")
print(parser.parse_args())
E
python3 tool.py a b -s 4; python3 tool.py -h; python3 tool.py a -s x
#> Namespace(files=['a', 'b'], size=4)
#> usage: tool.py [-h] [-s SIZE] files [files ...]
#>
#> Resize things.
#>
#> positional arguments:
#>   files
#>
#> options:
#>   -h, --help       show this help message and exit
#>   -s, --size SIZE  how large
#! usage: tool.py [-h] [-s SIZE] files [files ...]
#! tool.py: error: argument -s/--size: invalid int value: 'x'
#? 2

### dates
python3 - <<'E'
import calendar
from datetime import date, datetime, timedelta, timezone
start = datetime.strptime("28/Feb/2024:23:30:00 +0100", "%d/%b/%Y:%H:%M:%S %z")
print((start + timedelta(days=1)).astimezone(timezone.utc).isoformat(), start.timestamp(), f"{start:%A %-d %B, week %V}")
print(date(2025, 1, 1) - date.fromisoformat("2024-02-29"), datetime(2100, 1, 1, tzinfo=timezone.utc).timestamp())
print(calendar.month(2024, 2))
E
#> 2024-02-29T22:30:00+00:00 1709159400.0 Wednesday 28 February, week 09
#> 307 days, 0:00:00 4102444800.0
#>    February 2024
#> Mo Tu We Th Fr Sa Su
#>           1  2  3  4
#>  5  6  7  8  9 10 11
#> 12 13 14 15 16 17 18
#> 19 20 21 22 23 24 25
#> 26 27 28 29
#>

### hashes and encodings
python3 - <<'E'
import base64, hashlib, hmac, struct, uuid, zlib
from urllib.parse import parse_qs, quote, urlsplit
for name in "md5", "sha1", "sha256", "sha3_256", "blake2s": print(hashlib.new(name, "é".encode()).hexdigest())
print(hmac.new(b"k", b"m", "sha256").hexdigest(), zlib.crc32(b"abc"), base64.urlsafe_b64encode(b"\xfb\xff"))
print(uuid.uuid5(uuid.NAMESPACE_DNS, "example.com"), struct.pack(">Hq", 1, -2), "日本".encode("shift_jis"))
print(quote("a b/é"), parse_qs(urlsplit("https://x/?a=1&a=2").query))
E
#> 66ddcd97cfdeabb2f6fb8a999b4bc76f
#> bf15be717ac1b080b4f1c456692825891ff5073d
#> 4a99557e4033c3539de2eb65472017cad5f9557f7a0625a09f1c3f6e2ba69c4c
#> 9e9bf67e95b10ed4ce3fa9481ac0158a0e71ad67bf7904855258f161fb9dd648
#> decfc42429fe128d9a6f44de25028f4376eae60ddd57a140739f5239dbdf0a8a
#> b60090e3052297aeb5a080889ce2fc4bca957e756faeb4df7d31800ca1e771ec 891568578 b'-_8='
#> cfbff0d1-9375-5685-968c-48ce8b15ae17 b'\x00\x01\xff\xff\xff\xff\xff\xff\xff\xfe' b'\x93\xfa\x96{'
#> a%20b/%C3%A9 {'a': ['1', '2']}

### numbers
python3 - <<'E'
import math, random, statistics
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
data = [2.5, 3.25, 5.5, 11.25, 11.75]
print(statistics.mean(data), statistics.stdev(data), statistics.quantiles(data), f"{1234567.891:,.2f} {0.256:.1%}")
print(Decimal("2.675").quantize(Decimal("0.01"), ROUND_HALF_UP), Fraction(3, 4) + Fraction(1, 6), 2**200, math.comb(60, 30))
random.seed(7); print(random.random(), random.randint(1, 10**12), random.sample(range(50), 3), math.sqrt(2), math.log(10))
E
#> 6.85 4.389618434442793 [2.875, 5.5, 11.5] 1,234,567.89 25.6%
#> 2.68 11/12 1606938044258990275541962092341162602522202993782792835301376 118264581564861424
#> 0.32383276483316237 434439589176 [41, 3, 4] 1.4142135623730951 2.302585092994046

### dataclasses, enums and match
python3 - <<'E'
from dataclasses import asdict, dataclass, field
from enum import Enum, auto
from pprint import pprint
class Kind(Enum): BUG = auto(); TASK = auto()
@dataclass(order=True)
class Ticket:
    rank: int
    kind: Kind = field(compare=False)
    tags: list[str] = field(default_factory=list)
for ticket in sorted([Ticket(2, Kind.BUG, ["ui"] * 12), Ticket(1, Kind.TASK)]):
    match ticket:
        case Ticket(kind=Kind.BUG, tags=[_, *_]): pprint(asdict(ticket), width=60, compact=True)
        case _: print(ticket)
E
#> Ticket(rank=1, kind=<Kind.TASK: 2>, tags=[])
#> {'kind': <Kind.BUG: 1>,
#>  'rank': 2,
#>  'tags': ['ui', 'ui', 'ui', 'ui', 'ui', 'ui', 'ui', 'ui',
#>           'ui', 'ui', 'ui', 'ui']}

### itertools, heaps and graphs
python3 - <<'E'
import bisect, graphlib, heapq, itertools as it
print([(key, len(list(run))) for key, run in it.groupby("aabccc")], list(it.batched(range(5), 2)), heapq.nlargest(2, [3, 9, 4]))
print(list(graphlib.TopologicalSorter({"app": ["lib"], "lib": ["base"]}).static_order()), bisect.bisect([1, 5, 9], 6))
E
#> [('a', 2), ('b', 1), ('c', 3)] [(0, 1), (2, 3), (4,)] [9, 4]
#> ['base', 'lib', 'app'] 2

### text
python3 - <<'E'
import difflib, html, shlex, string, textwrap, unicodedata
print(textwrap.fill("The quick brown fox jumps over the lazy dog", 20), html.escape("<a href='x'>"), shlex.split("a 'b c'"))
print(*difflib.unified_diff(["a\n", "b\n"], ["a\n", "c\n"], "old", "new"), sep="", end="")
print(unicodedata.normalize("NFKD", "ﬁancé").encode("ascii", "ignore"), "Straße".upper(), string.Template("$a!").substitute(a=1))
E
#> The quick brown fox
#> jumps over the lazy
#> dog &lt;a href=&#x27;x&#x27;&gt; ['a', 'b c']
#> --- old
#> +++ new
#> @@ -1,2 +1,2 @@
#>  a
#> -b
#> +c
#> b'fiance' STRASSE 1!

### TOML, INI, XML and HTML
python3 - <<'E'
import configparser, sys, tomllib, xml.etree.ElementTree as ET
from html.parser import HTMLParser
print(tomllib.loads('[tool]\nname = "x"\nwhen = 2024-01-02\nlist = [1, 2]'))
config = configparser.ConfigParser(); config.read_string("[db]\nport = 5"); config["db"]["host"] = "h"; config.write(sys.stdout)
tree = ET.fromstring('<r><i id="1">a</i><i id="2">é</i></r>'); print([i.text for i in tree.findall("i[@id='2']")], ET.tostring(tree))
class Links(HTMLParser):
    def handle_starttag(self, tag, attributes): print(tag, dict(attributes))
Links().feed('<a href="/x?a&amp;b">x</a>')
E
#> {'tool': {'name': 'x', 'when': datetime.date(2024, 1, 2), 'list': [1, 2]}}
#> [db]
#> port = 5
#> host = h
#>
#> ['é'] b'<r><i id="1">a</i><i id="2">&#233;</i></r>'
#> a {'href': '/x?a&b'}

### archives that the shell's tools read and write
mkdir d; echo one > d/a; tar czf in.tgz d; echo packed | gzip > p.gz
python3 - <<'E'
import bz2, gzip, lzma, tarfile, zipfile
with tarfile.open("in.tgz") as tar: print(tar.getnames()); tar.extractall("out", filter="data")
with zipfile.ZipFile("o.zip", "w", zipfile.ZIP_DEFLATED) as archive: archive.write("d/a")
with lzma.open("o.xz", "wt") as file: file.write(gzip.open("p.gz", "rt").read())
open("o.bz2", "wb").write(bz2.compress(b"b\n"))
with tarfile.open("o.tar", "w") as tar: tar.add("d")
E
cat out/d/a; unzip -p o.zip; xzcat o.xz; bzcat o.bz2; tar tf o.tar
#> ['d', 'd/a']
#> one
#> one
#> packed
#> b
#> d/
#> d/a

### sqlite3 keeps a database between runs
python3 - <<'E'
import sqlite3
with sqlite3.connect("shop.db") as db:
    db.execute("create table sale(item text, cents int)"); db.executemany("insert into sale values(?, ?)", [("é", 2), ("é", 3)])
db.execute("delete from sale"); db.close()
E
python3 -c 'import sqlite3; print(sqlite3.connect("shop.db").execute("select item, sum(cents) from sale group by 1").fetchall())'; ls
#> [('é', 5)]
#> shop.db

### sqlite3 in WAL mode
python3 - <<'E'
import sqlite3
db = sqlite3.connect("w.db"); db.execute("pragma journal_mode=wal"); db.execute("create table t(a)")
db.execute("insert into t values(1)"); db.commit(); db.close()
print(sqlite3.connect("w.db").execute("select * from t").fetchall())
E
#> [(1,)]

### two programs write to one database, and lose nothing
python3 -c 'import sqlite3; sqlite3.connect("n.db").execute("create table t(a)")'
add='
import sqlite3
db = sqlite3.connect("n.db", isolation_level=None, timeout=20)
for n in range(40): db.execute("insert into t values(?)", (n,))'
python3 -c "$add" & python3 -c "$add"; wait
python3 -c 'import sqlite3; print(sqlite3.connect("n.db").execute("select count(*) from t").fetchone())'
#> (80,)

### unittest
cat > test_add.py <<'E'
import unittest
from unittest.mock import patch
class Add(unittest.TestCase):
    def test_good(self):
        with patch("os.getcwd", return_value="x") as mock: self.assertEqual(mock(), "x")
    def test_bad(self): self.assertEqual([1, 2], [1, 3])
E
python3 -m unittest 2>&1 | sed 's/ in [0-9.]*s$//'; echo "${PIPESTATUS[0]}"
#> F.
#> ======================================================================
#> FAIL: test_bad (test_add.Add.test_bad)
#> ----------------------------------------------------------------------
#> Traceback (most recent call last):
#>   File "/home/user/test_add.py", line 6, in test_bad
#>     def test_bad(self): self.assertEqual([1, 2], [1, 3])
#>                         ~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^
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
#> Ran 2 tests
#>
#> FAILED (failures=1)
#> 1

### logging, pickle and ast
python3 - <<'E'
import ast, logging, pickle
logging.basicConfig(level=logging.INFO, format="%(levelname)s %(name)s: %(message)s"); logging.getLogger("job").info("%d rows", 3)
pickle.dump({"a": {1}}, open("p", "wb")); print(pickle.load(open("p", "rb")))
print([node.name for node in ast.walk(ast.parse("def f():\n  def g(): pass")) if isinstance(node, ast.FunctionDef)])
E
echo 'def broken(:' > bad.py; python3 -m py_compile bad.py; echo $?
#> {'a': {1}}
#> ['f', 'g']
#> 1
#! INFO job: 3 rows
#!   File "bad.py", line 1
#!     def broken(:
#!                ^
#! SyntaxError: invalid syntax

### addresses and mail
python3 - <<'E'
import email, ipaddress, mimetypes
print(list(ipaddress.ip_network("10.0.0.0/30").hosts()), mimetypes.guess_type("a.json"))
print(email.message_from_string("Subject: hi\n\nbody")["subject"])
E
#> [IPv4Address('10.0.0.1'), IPv4Address('10.0.0.2')] ('application/json', None)
#> hi

### the same in WAL mode
python3 -c 'import sqlite3; sqlite3.connect("n.db").executescript("pragma journal_mode=wal; create table t(a)")'
add='
import sqlite3
db = sqlite3.connect("n.db", isolation_level=None, timeout=20)
for n in range(40): db.execute("insert into t values(?)", (n,))
db.close()'
python3 -c "$add" & python3 -c "$add"; wait
python3 -c 'import sqlite3; print(sqlite3.connect("n.db").execute("select count(*) from t").fetchone())'
#> (80,)
