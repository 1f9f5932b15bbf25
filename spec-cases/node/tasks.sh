More everyday jobs, as an agent writes them.

### JSON to CSV, with quoting
echo '[{"id":1,"name":"O\"Neil, Pat","tags":["a","b"],"at":null},{"id":2,"name":"Zoë"}]' > u.json
node -e '
const rows = JSON.parse(require("fs").readFileSync(0, "utf-8")), cols = [...new Set(rows.flatMap(Object.keys))];
const cell = (v) => v == null ? "" : /[",\n]/.test(v = String(v)) ? `"${v.replace(/"/g, `""`)}"` : v;
process.stdout.write([cols, ...rows.map((r) => cols.map((c) => r[c]))].map((r) => r.map(cell).join()).join("\n") + "\n")' < u.json
#> id,name,tags,at
#> 1,"O""Neil, Pat","a,b",
#> 2,Zoë,,

### a markdown table of word counts
printf 'The cat. the Dog! dog dog; Éclair éclair apple\n' | node --input-type=module -e '
let text = ""; for await (const c of process.stdin) text += c;
const n = {}; for (const w of text.toLowerCase().match(/\p{L}+/gu)) n[w] = (n[w] || 0) + 1;
const top = Object.entries(n).sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
console.log(top.map(([w, c]) => `| ${w.padEnd(8)} | ${String(c).padStart(2)} | ${(c / 9).toLocaleString(undefined, { style: "percent" })} |`).join("\n"))'
#> | dog      |  3 | 33% |
#> | éclair   |  2 | 22% |
#> | the      |  2 | 22% |
#> | apple    |  1 | 11% |
#> | cat      |  1 | 11% |

### validate JSON files and report where
echo '{"a":1}' > a.json; printf '{\n  "a": 1,\n}\n' > b.json; : > c.json
for f in *.json; do node -e 'try { JSON.parse(fs.readFileSync(process.argv[1])); console.log(process.argv[1], "ok") } catch (e) { console.log(process.argv[1], e.message); process.exit(1) }' $f || echo bad; done
#> a.json ok
#> b.json Expected double-quoted property name in JSON at position 12 (line 3 column 1)
#> bad
#> c.json Unexpected end of JSON input
#> bad

### an LRU cache with private fields and an iterator
cat > lru.js <<'JS'
class LRU { static #made = 0; #map = new Map(); constructor(max) { this.max = max; LRU.#made++ } get size() { return this.#map.size }
  set(k, v) { this.#map.delete(k); this.#map.set(k, v); if (this.size > this.max) this.#map.delete(this.#map.keys().next().value); return this }
  *[Symbol.iterator]() { yield* this.#map } get [Symbol.toStringTag]() { return "cache" } }
module.exports = { LRU };
if (require.main === module) { const c = new LRU(2).set("a", 1).set("b", 2).set("c", 3); console.log(c, [...c], LRU, module.exports, c.set, async function go() {}) }
JS
node lru.js; node -p 'require("./lru").LRU.name'
#> LRU [cache] { max: 2 } [ [ 'b', 2 ], [ 'c', 3 ] ] [class LRU] { LRU: [class LRU] } [Function: set] [AsyncFunction: go]
#> LRU

### a TypeScript project with type imports
mkdir src; echo '{"type":"module"}' > package.json
echo 'export type User = { id: number }; export const make = (id: number): User => ({ id });' > src/user.ts
cat > src/main.ts <<'TS'
import { make, type User } from "./user.ts";
function pick<T, K extends keyof T>(o: T, k: K): T[K];
function pick(o: any, k: string) { return o[k] }
const isUser = (x: unknown): x is User => typeof x === "object" && x !== null && "id" in x;
const Level = { Low: 1, High: 2 } as const;
console.log([make(1), 3].filter(isUser).map((u) => pick(u, "id")!), Level, import.meta.filename, new Map<string, Array<number>>());
TS
node src/main.ts
#> [ 1 ] { Low: 1, High: 2 } /home/user/src/main.ts Map(0) {}

### compare and sort versions
node -e '
const v = ["1.10.0", "1.2.3", "1.2.10", "v2", "1.2.3-rc.1"];
console.log(v.toSorted((a, b) => a.localeCompare(b, undefined, { numeric: true })), v.toSorted(new Intl.Collator("en").compare).at(-1), v.findLast((x) => x.includes("-")))'
#> [ '1.2.3', '1.2.3-rc.1', '1.2.10', '1.10.0', 'v2' ] v2 1.2.3-rc.1

### checksum a file by stream
seq 50000 > n; node -e '
const h = crypto.createHash("sha256"); require("fs").createReadStream("n").on("data", (c) => h.update(c)).on("end", () => console.log(h.digest("hex")))'; sha256sum < n
#> 44969d026ed4164dbe77d48d4d359e98ac4057008cafd61723be72bff83e5fd4
#> 44969d026ed4164dbe77d48d4d359e98ac4057008cafd61723be72bff83e5fd4  -

### split a big file into parts
seq 25 > in; node --input-type=module -e '
import fs from "node:fs"; import readline from "node:readline"; import { finished } from "node:stream/promises";
let out, n = 0; const all = [];
for await (const line of readline.createInterface({ input: fs.createReadStream("in") })) { if (n++ % 10 === 0) { out?.end(); all.push(out = fs.createWriteStream(`part-${all.length}`)) } out.write(line + "\n") }
out.end(); await Promise.all(all.map((s) => finished(s))); console.log(all.map((s) => [s.path, s.bytesWritten]))'; wc -l part-*
#> [ [ 'part-0', 21 ], [ 'part-1', 30 ], [ 'part-2', 15 ] ]
#> 10 part-0
#> 10 part-1
#>  5 part-2
#> 25 total

### a debounce with timers
node -e '
const debounce = (f, ms) => { let t; return (...a) => { clearTimeout(t); t = setTimeout(f, ms, ...a) } };
const d = debounce((x) => console.log("ran", x), 20); d(1); d(2); d(3);
const c = new AbortController(); require("timers/promises").setTimeout(5000, 0, { signal: c.signal }).catch((e) => console.log(e.name, e.code)); c.abort()'
#> AbortError ABORT_ERR
#> ran 3

### rebuild a URL
node -e '
const u = new URL("https://user@ex.com:8443/a/../b c?z=1&a=2#top"); u.searchParams.set("q", "x&y z"); u.searchParams.sort(); u.hash = "";
console.log(u.href, `${u.searchParams}`, JSON.stringify({ u })); console.log(u); console.log(require("url").parse("/p?a=1", true).query.a)' 2>/dev/null
#> https://user@ex.com:8443/b%20c?a=2&q=x%26y+z&z=1 a=2&q=x%26y+z&z=1 {"u":"https://user@ex.com:8443/b%20c?a=2&q=x%26y+z&z=1"}
#> URL {
#>   href: 'https://user@ex.com:8443/b%20c?a=2&q=x%26y+z&z=1',
#>   origin: 'https://ex.com:8443',
#>   protocol: 'https:',
#>   username: 'user',
#>   password: '',
#>   host: 'ex.com:8443',
#>   hostname: 'ex.com',
#>   port: '8443',
#>   pathname: '/b%20c',
#>   search: '?a=2&q=x%26y+z&z=1',
#>   searchParams: URLSearchParams { 'a' => '2', 'q' => 'x&y z', 'z' => '1' },
#>   hash: ''
#> }
#> 1

### strip comments from a config, and extract links
printf '{ // c\n "a": "http://x", /* b */ "n": [1,2,], }' > c.jsonc; echo '<a href="/x?a=1&amp;b">X</a> <A HREF=/y>Y</A>' > p.html
node -e '
const s = fs.readFileSync("c.jsonc", "utf8").replace(/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[\s\S]*?\*\//g, (m, q) => q ?? "").replace(/,(?=\s*[}\]])/g, "");
console.log(JSON.parse(s)); const re = /<a\s+href="?([^">]+)"?>(.*?)<\/a>/gi; let m; const html = fs.readFileSync("p.html", "utf8");
while ((m = re.exec(html))) console.log(m.index, m[1].replaceAll("&amp;", "&"), m[2])'
#> { a: 'http://x', n: [ 1, 2 ] }
#> 0 /x?a=1&b X
#> 29 /y Y

### load a browser script with a stub
echo 'function total(xs) { return xs.reduce((a, b) => a + b, 0) } document.title = "n=" + total([1, 2]);' > app.js
node -e '
global.document = {}; eval(fs.readFileSync("app.js", "utf8")); console.log(document, total([4]));
console.log(new Function("document", fs.readFileSync("app.js", "utf8") + "; return total")({})([5, 6]))'
#> { title: 'n=3' } 4
#> 11

### list files with size, mode and age
mkdir d; head -c 2048 /dev/zero > d/big; echo x > d/s.sh; chmod 755 d/s.sh; ln -s big d/l; touch -d '2020-01-02 03:04:05' d/big d/s.sh
node -e '
for (const n of fs.readdirSync("d")) { const p = path.join("d", n), l = fs.lstatSync(p), s = fs.statSync(p); console.log("%s %s %d KB %s %s", n, (l.mode & 0o777).toString(8), (s.size / 1024).toFixed(1), s.mtime.toISOString().slice(0, 10), l.isSymbolicLink() ? "-> " + fs.readlinkSync(p) : "") }'
#>$'big 644 2 KB 2020-01-02 \n'
#> l 777 2 KB 2020-01-02 -> big
#>$'s.sh 755 0 KB 2020-01-02 \n'

### walk a folder with opendir
mkdir -p d/e; touch d/e/f
node --input-type=module -e '
import { opendir } from "node:fs/promises";
async function* walk(p) { for await (const d of await opendir(p)) d.isDirectory() ? yield* walk(`${p}/${d.name}`) : yield `${p}/${d.name}` }
console.log(await Array.fromAsync(walk("d")))'
#> [ 'd/e/f' ]

### an atomic write with a lock file
node -e '
const fs = require("fs"); const lock = () => fs.closeSync(fs.openSync("x.lock", "wx"));
lock(); try { lock() } catch (e) { console.log(e.code, e.errno, e.syscall, e.path) }
const tmp = fs.mkdtempSync(require("os").tmpdir() + "/w-"); fs.writeFileSync(tmp + "/a", "1", { mode: 0o600 }); fs.copyFileSync(tmp + "/a", "a.tmp"); fs.renameSync("a.tmp", "a"); fs.rmSync(tmp, { recursive: true }); fs.unlinkSync("x.lock")'; stat -c '%n %a' *
#> EEXIST -17 open x.lock
#> a 600

### durations and relative times
node -e '
const d = new Date(2024, 0, 31); d.setMonth(d.getMonth() + 1);
console.log(d, d.toDateString(), `${d}`, Date.parse("2024-01-01T00:00:00+05:30"), new Date("10 Oct 2023 13:55:36 GMT+0200"), new Date("2024-02-30"), new Date("nope"), new Date("01/02/2024 3:04 PM"), new Date("2024-03-05 10:00:00"));
console.log(new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(-1, "day"), new Date(3723e3).toISOString().slice(11, 19), new Intl.DateTimeFormat("de-DE", { dateStyle: "medium", timeStyle: "short", timeZone: "Europe/Berlin" }).format(d))'
#> 2024-03-02T00:00:00.000Z Sat Mar 02 2024 Sat Mar 02 2024 00:00:00 GMT+0000 (Coordinated Universal Time) 1704047400000 2023-10-10T11:55:36.000Z 2024-03-01T00:00:00.000Z Invalid Date 2024-01-02T15:04:00.000Z 2024-03-05T10:00:00.000Z
#> yesterday 01:02:03 02.03.2024, 01:00

### a matrix and dynamic programming
node -e '
const lev = (a, b) => { const t = Array.from({ length: a.length + 1 }, (_, i) => [i, ...Array(b.length).fill(0)]); for (let j = 0; j <= b.length; j++) t[0][j] = j;
  for (let i = 1; i <= a.length; i++) for (let j = 1; j <= b.length; j++) t[i][j] = Math.min(t[i - 1][j] + 1, t[i][j - 1] + 1, t[i - 1][j - 1] + (a[i - 1] !== b[j - 1])); return t };
console.log(lev("kitten", "sitting")); console.table(lev("ab", "b")); console.log(new Float64Array([0.1 + 0.2, -0, 1e21, 1e-7]), (1234.5678).toExponential(2), (255.5).toString(16), 1.005.toFixed(2), new Array(3))'
#> [
#>   [
#>     0, 1, 2, 3,
#>     4, 5, 6, 7
#>   ],
#>   [
#>     1, 1, 2, 3,
#>     4, 5, 6, 7
#>   ],
#>   [
#>     2, 2, 1, 2,
#>     3, 4, 5, 6
#>   ],
#>   [
#>     3, 3, 2, 1,
#>     2, 3, 4, 5
#>   ],
#>   [
#>     4, 4, 3, 2,
#>     1, 2, 3, 4
#>   ],
#>   [
#>     5, 5, 4, 3,
#>     2, 2, 3, 4
#>   ],
#>   [
#>     6, 6, 5, 4,
#>     3, 3, 2, 3
#>   ]
#> ]
#> ┌─────────┬───┬───┐
#> │ (index) │ 0 │ 1 │
#> ├─────────┼───┼───┤
#> │ 0       │ 0 │ 1 │
#> │ 1       │ 1 │ 1 │
#> │ 2       │ 2 │ 1 │
#> └─────────┴───┴───┘
#> Float64Array(4) [ 0.30000000000000004, -0, 1e+21, 1e-7 ] 1.23e+3 ff.8 1.00 [ <3 empty items> ]

### ask questions on standard input
printf 'Ada\n' | node --input-type=module -e '
import * as readline from "node:readline/promises"; import { stdin as input, stdout as output } from "node:process";
const rl = readline.createInterface({ input, output }); const name = await rl.question("Name? "); console.log(`Hi ${name}`); rl.close()'
#> Name? Hi Ada

### streams from generators
node --input-type=module -e '
import { Readable, Writable, PassThrough } from "node:stream"; import { pipeline } from "node:stream/promises";
await pipeline(Readable.from([1, 2, 3]), async function* (s) { for await (const n of s) yield `${n * n}\n` }, process.stdout, { end: false });
console.log(await Readable.from(["a", "b"]).map((x) => x + x).toArray());
await pipeline(Readable.from(["x"]), new Writable({ write(c, e, cb) { cb(new Error("full")) } })).catch((e) => console.log(e.message))'
#> 1
#> 4
#> 9
#> [ 'aa', 'bb' ]
#> full

### a proxy that tracks changes
node -e '
const log = [], state = new Proxy({ n: 0, list: [] }, { set(t, k, v) { log.push([k, t[k], v]); return Reflect.set(t, k, v) } });
state.n++; state.x = Symbol("s"); console.log(state, log, new WeakMap(), Object.create({ a: 1 }), [, 1], Object(1), new Error("e").message, globalThis.foo?.bar ?? null)'
#> Proxy({ n: 1, list: [], x: Symbol(s) }) [ [ 'n', 0, 1 ], [ 'x', undefined, Symbol(s) ] ] WeakMap { <items unknown> } {} [ <1 empty item>, 1 ] [Number: 1] e null

### fix line endings and a BOM
printf '\xef\xbb\xbfa\r\nb\r\n' > w.txt; printf 'caf\xe9\n' > l.txt; printf '\xff\xfeh\0i\0' > u.txt
node -e '
const s = fs.readFileSync("w.txt", "utf8"); console.log(s.charCodeAt(0), JSON.stringify(s.replace(/^\uFEFF/, "").replace(/\r\n/g, os.EOL)));
console.log(fs.readFileSync("l.txt", "utf8"), fs.readFileSync("l.txt", "latin1"), new TextDecoder("utf-16le").decode(fs.readFileSync("u.txt")), require("buffer").isUtf8(fs.readFileSync("l.txt")))'
#> 65279 "a\nb\n"
#>$'caf\xef\xbf\xbd\n'
#>  café
#>  hi false

### plugins by dynamic import
mkdir p; echo 'export default { name: "a" }' > p/a.mjs; echo 'exports.name = "b"' > p/b.cjs
cat > main.mjs <<'JS'
import { readdirSync } from "fs"; import { pathToFileURL } from "url";
for (const f of readdirSync(new URL("./p/", import.meta.url))) console.log((await import(pathToFileURL(`p/${f}`))).default, Object.keys(await import(`./p/${f}?v=1`)));
console.log(await import("./p/a.mjs"));
JS
node main.mjs
#> { name: 'a' } [ 'default' ]
#> { name: 'b' } [ 'default', 'module.exports', 'name' ]
#> [Module: null prototype] { default: { name: 'a' } }

### reload a changed module
node -e '
for (const n of [1, 2]) { fs.writeFileSync("c.js", `module.exports = ${n}`); delete require.cache[require.resolve("./c.js")]; console.log(require("./c.js")) }'
#> 1
#> 2

### errors gathered from promises
node -e '
Promise.any([Promise.reject(new Error("a")), Promise.reject(new TypeError("b"))]).catch((e) => console.log(e.name, e.message, e.errors.map(String)));
require("assert").rejects(async () => { throw new RangeError("r") }, { name: "RangeError", message: /r/ }).then(() => console.log("rejects"));
util.promisify(fs.readFile)("nope").catch((e) => console.log(JSON.stringify(e)))'
#> AggregateError All promises were rejected [ 'Error: a', 'TypeError: b' ]
#> rejects
#> {"errno":-2,"code":"ENOENT","syscall":"open","path":"nope"}

### run a package script
echo '{"scripts":{"build":"echo built > out && cat out"}}' > package.json; node --run build
#> built

### base64 an image into a data URL
printf '\x89PNG\r\n\x1a\n\0\xff' > i.png
node -e '
const b = fs.readFileSync("i.png"), url = `data:image/png;base64,${b.toString("base64")}`;
console.log(url, Buffer.from(url.split(",")[1], "base64").equals(b), btoa(String.fromCharCode(...b)), new Uint8Array(b).toHex(), Buffer.concat([b, b]).length, [...b.subarray(0, 2)])'
#> data:image/png;base64,iVBORw0KGgoA/w== true iVBORw0KGgoA/w== 89504e470d0a1a0a00ff 20 [ 137, 80 ]

### flatten and diff nested objects
node -e '
const flat = (o, p = "") => Object.entries(o).reduce((a, [k, v]) => ({ ...a, ...(v && typeof v === "object" ? flat(v, p + k + ".") : { [p + k]: v }) }), {});
const a = flat({ x: { y: 1, z: [1, 2] }, 10: "t", 2: "s" }), b = flat({ x: { y: 2, z: [1] } });
console.log(a); for (const k of new Set([...Object.keys(a), ...Object.keys(b)])) if (a[k] !== b[k]) console.log(`%s: %o -> %O`, k, a[k], b[k]);
console.log(util.inspect({ a: { b: { c: { d: 1 } } }, s: "x".repeat(90) }, { depth: 0, colors: true }), JSON.stringify(structuredClone({ d: new Date(0), m: new Map() })))'
#> { '2': 's', '10': 't', 'x.y': 1, 'x.z.0': 1, 'x.z.1': 2 }
#> 2: 's' -> undefined
#> 10: 't' -> undefined
#> x.y: 1 -> 2
#> x.z.1: 2 -> undefined
#> {
#>$'  a: \e[36m[Object]\e[39m,\n'
#>$'  s: \e[32m\'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\'\e[39m\n'
#> } {"d":"1970-01-01T00:00:00.000Z","m":{}}

### deep recursion and a memo
node -e '
const sum = (n) => n ? n + sum(n - 1) : 0; console.log(sum(5000));
const memo = new Map(), fib = (n) => n < 2 ? BigInt(n) : memo.getOrInsertComputed(n, () => fib(n - 1) + fib(n - 2)); console.log(fib(150));
try { sum(1e6) } catch (e) { console.log(e instanceof RangeError, e.message) }'
#> 12502500
#> 9969216677189303386214405760200n
#> true Maximum call stack size exceeded

### usage and exit statuses of a small tool
cat > t.js <<'JS'
"use strict";
const [, script, cmd, ...rest] = process.argv;
process.on("SIGINT", () => process.exit(130)); process.on("unhandledRejection", (e) => { console.error("fatal:", e.message); process.exit(70) });
(async () => { if (!cmd) { console.error(`usage: ${require("path").basename(script)} CMD`); return void (process.exitCode = 64) } throw new Error(`no ${cmd} ${rest}`) })();
JS
node t.js; echo $?; node t.js go --x 1; echo $?; node -e 'console.log(process.argv.slice(1), process.stdout.isTTY, process.versions.node.split(".")[0] >= 18)' -- --a b
#> 64
#> 70
#> [ '--a', 'b' ] undefined true
#! usage: t.js CMD
#! fatal: no go --x,1
