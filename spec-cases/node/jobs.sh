Everyday jobs, as an agent writes them.

### bump the version in package.json
echo '{"name":"app","version":"1.4.9","scripts":{"test":"x"},"dependencies":{"zod":"^3.0.0","axios":"^1.2.0"}}' > package.json
node -e '
const fs = require("fs"); const p = JSON.parse(fs.readFileSync("package.json", "utf8"));
const [a, b, c] = p.version.split(".").map(Number); p.version = `${a}.${b}.${c + 1}`;
p.dependencies = Object.fromEntries(Object.entries(p.dependencies).sort(([x], [y]) => x.localeCompare(y)));
fs.writeFileSync("package.json", JSON.stringify(p, null, 2) + "\n")'
cat package.json; node -p "require('./package.json').version"
#> {
#>   "name": "app",
#>   "version": "1.4.10",
#>   "scripts": {
#>     "test": "x"
#>   },
#>   "dependencies": {
#>     "axios": "^1.2.0",
#>     "zod": "^3.0.0"
#>   }
#> }
#> 1.4.10

### group a CSV by region
printf 'region,item,amount\r\nnorth,"bolt, large",1200.5\r\nsouth,nut,3\r\nnorth,écrou,99.25\r\n' > s.csv
cat > r.mjs <<'JS'
import { readFile } from "node:fs/promises";
const [head, ...rows] = (await readFile(process.argv[2], "utf8")).trim().split(/\r?\n/).map((l) => l.match(/("[^"]*"|[^,]+)/g).map((c) => c.replace(/^"|"$/g, "")));
const records = rows.map((r) => Object.fromEntries(head.map((h, i) => [h, r[i]])));
const groups = Object.groupBy(records, (r) => r.region);
const money = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
console.table(Object.entries(groups).map(([region, rs]) => ({ region, n: rs.length, total: money.format(rs.reduce((s, r) => s + +r.amount, 0)) })));
console.log(groups);
JS
node r.mjs s.csv
#> ┌─────────┬─────────┬───┬─────────────┐
#> │ (index) │ region  │ n │ total       │
#> ├─────────┼─────────┼───┼─────────────┤
#> │ 0       │ 'north' │ 2 │ '$1,299.75' │
#> │ 1       │ 'south' │ 1 │ '$3.00'     │
#> └─────────┴─────────┴───┴─────────────┘
#> [Object: null prototype] {
#>   north: [
#>     { region: 'north', item: 'bolt, large', amount: '1200.5' },
#>     { region: 'north', item: 'écrou', amount: '99.25' }
#>   ],
#>   south: [ { region: 'south', item: 'nut', amount: '3' } ]
#> }

### find TODOs with a glob
mkdir -p src/lib src/node_modules/x; echo '// TODO: one' > src/a.js; printf 'x\n// TODO two\n' > src/lib/b.ts; echo '// TODO no' > src/node_modules/x/c.js
node --input-type=module <<'JS'
import fs from "node:fs";
for (const f of fs.globSync("src/**/*.{js,ts}", { exclude: ["**/node_modules/**"] }).sort())
  fs.readFileSync(f, "utf8").split("\n").forEach((l, i) => /TODO/.test(l) && console.log(`${f}:${i + 1}: ${l.trim()}`));
JS
#> src/a.js:1: // TODO: one
#> src/lib/b.ts:2: // TODO two

### count levels in JSON lines from stdin
printf '%s\n' '{"level":"info","ms":5}' 'oops' '{"level":"error","ms":120}' '{"level":"info","ms":9}' | node -e '
const rl = require("readline").createInterface({ input: process.stdin, crlfDelay: Infinity });
const counts = new Map(); let n = 0;
rl.on("line", (line) => { n++; try { const { level } = JSON.parse(line); counts.set(level, (counts.get(level) ?? 0) + 1) } catch (e) { console.error(`line ${n}: ${e.message}`) } });
rl.on("close", () => console.log(counts));'
#> Map(2) { 'info' => 2, 'error' => 1 }
#! line 2: Unexpected token 'o', "oops" is not valid JSON

### run unit tests with node:test
echo 'export const slug = (s) => s.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/\W+/g, "-");' > slug.mjs
cat > slug.test.mjs <<'JS'
import { test, describe, it } from "node:test";
import assert from "node:assert/strict";
import { slug } from "./slug.mjs";
describe("slug", () => { it("lowers", () => assert.equal(slug("A B"), "a-b")); it("accents", () => assert.equal(slug("Été"), "ete")); });
test("empty", () => assert.equal(slug(""), ""));
JS
node --test | grep -E '^. (tests|pass|fail)'; echo "${PIPESTATUS[0]}"
#> ℹ tests 3
#> ℹ pass 3
#> ℹ fail 0
#> 0

### a hand-made test runner shows assertion messages
cat > t.js <<'JS'
const assert = require("assert");
const cases = { sum: () => assert.strictEqual(0.1 + 0.2, 0.3), list: () => assert.deepStrictEqual([1, 2, 3], [1, 2, 4]), text: () => assert.strictEqual("hello world", "hello there"), ok: () => assert.ok(1) };
let failed = 0;
for (const [name, f] of Object.entries(cases)) try { f(); console.log("PASS", name) } catch (e) { failed++; console.log("FAIL", name, e.message) }
process.exit(failed ? 1 : 0);
JS
node t.js
#> FAIL sum Expected values to be strictly equal:
#> + actual - expected
#>
#> + 0.30000000000000004
#> - 0.3
#>      ^
#>
#> FAIL list Expected values to be strictly deep-equal:
#> + actual - expected
#>
#>   [
#>     1,
#>     2,
#> +   3
#> -   4
#>   ]
#>
#> FAIL text Expected values to be strictly equal:
#> + actual - expected
#>
#> + 'hello world'
#> - 'hello there'
#>          ^
#>
#> PASS ok
#? 1

### a typed inventory script
cat > inv.ts <<'TS'
interface Item { sku: string; qty: number; tags?: readonly string[] }
type Result<T> = { ok: true; value: T } | { ok: false; error: string };
abstract class Store<T extends { sku: string }> { protected items = new Map<string, T>(); abstract check(i: T): boolean;
  add(i: T): Result<T> { if (!this.check(i)) return { ok: false, error: `bad ${i.sku}` }; this.items.set(i.sku, i); return { ok: true, value: i } } }
class Inventory extends Store<Item> { #n = 0; declare label: string; name?: string; check(i: Item) { this.#n++; return i.qty >= 0 } }
const inv = new Inventory();
console.log(inv.add({ sku: "a", qty: 2, tags: ["x"] as const }), inv.add({ sku: "b", qty: -1 }), inv);
TS
node inv.ts
#> { ok: true, value: { sku: 'a', qty: 2, tags: [ 'x' ] } } { ok: false, error: 'bad b' } Inventory {
#>   items: Map(1) { 'a' => { sku: 'a', qty: 2, tags: [Array] } },
#>   name: undefined
#> }

### inline TypeScript
node -e 'const add = (a: number, b: number): number => a + b; console.log(add(2, 3))'
echo 'const xs: string[] = ["a"]; console.log(xs)' | node
#> 5
#> [ 'a' ]

### decode a JWT and check its signature
node -e '
const crypto = require("crypto"); const b = (o) => Buffer.from(JSON.stringify(o)).toString("base64url");
const body = `${b({ alg: "HS256" })}.${b({ sub: "zoë", exp: 1700000000 })}`;
const token = `${body}.${crypto.createHmac("sha256", "k").update(body).digest("base64url")}`;
const claims = JSON.parse(Buffer.from(token.split(".")[1], "base64url"));
console.log(token, claims, new Date(claims.exp * 1000))'
#> eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJ6b8OrIiwiZXhwIjoxNzAwMDAwMDAwfQ.lTINJcbJSCrjNvm4edU9UMp3bK4BhvRExQVqyAtpYvM { sub: 'zoë', exp: 1700000000 } 2023-11-14T22:13:20.000Z

### find duplicate files
mkdir -p d/e; echo a > d/1; echo a > d/e/2; echo b > d/3
node -e '
const fs = require("fs"), path = require("path"), { createHash } = require("crypto");
const seen = {};
for (const e of fs.readdirSync("d", { recursive: true, withFileTypes: true })) if (e.isFile()) { const f = path.join(e.parentPath, e.name); (seen[createHash("md5").update(fs.readFileSync(f)).digest("hex")] ??= []).push(f) }
console.log(Object.values(seen).filter((g) => g.length > 1).map((g) => g.sort()))'
#> [ [ 'd/1', 'd/e/2' ] ]

### read settings from an env file
printf 'PORT=8080\n# note\nNAME="my app"\n' > .env
node --env-file=.env -e 'console.log(process.env.PORT, process.env.NAME)'
#> 8080 my app

### a command line with options and colour
cat > cli.js <<'JS'
#!/usr/bin/env node
const { parseArgs, styleText } = require("node:util");
try {
  const { values, positionals } = parseArgs({ options: { out: { type: "string", short: "o", default: "dist" }, verbose: { type: "boolean", short: "v" } }, allowPositionals: true });
  console.log(styleText("green", "ok"), values, positionals);
} catch (e) { console.error(e.code, e.message); process.exitCode = 2 }
JS
chmod +x cli.js; ./cli.js -v a b; ./cli.js --nope; echo $?
#> ok [Object: null prototype] { verbose: true, out: 'dist' } [ 'a', 'b' ]
#> 2
#! ERR_PARSE_ARGS_UNKNOWN_OPTION Unknown option '--nope'. To specify a positional argument starting with a '-', place it at the end of the command after '--', as in '-- "--nope"

### business days between dates
node -e '
const start = new Date("2024-02-26T00:00:00Z"), end = new Date("2024-03-12"); let n = 0;
for (let d = new Date(start); d < end; d.setUTCDate(d.getUTCDate() + 1)) if (d.getUTCDay() % 6) n++;
console.log(n, end.toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long", year: "numeric" }), end.toLocaleString("en-US", { timeZone: "America/New_York" }), new Date("March 5, 2024 10:00").toISOString(), end.toUTCString())'
#> 11 Tuesday, 12 March 2024 3/11/2024, 8:00:00 PM 2024-03-05T10:00:00.000Z Tue, 12 Mar 2024 00:00:00 GMT

### limit concurrency and retry
node --input-type=module -e '
import { setTimeout as sleep } from "node:timers/promises";
const tries = {}; const job = async (id) => { await sleep(1); if ((tries[id] = (tries[id] ?? 0) + 1) < id) throw new Error(`flaky ${id}`); return id * 2 };
const retry = async (f, n) => { for (let i = 1; ; i++) try { return await f() } catch (e) { if (i === n) throw e } };
const all = await Promise.allSettled([1, 2, 3].map((id) => retry(() => job(id), 2)));
console.log(all.map((r) => r.status === "fulfilled" ? r.value : r.reason.message), tries)'
#> [ 2, 4, 'flaky 3' ] { '1': 1, '2': 2, '3': 2 }

### stream a child's output
node -e '
const { spawn } = require("child_process"); const p = spawn("sort", ["-r"]); let out = "";
p.stdout.on("data", (d) => out += d); p.on("close", (code) => console.log(code, out.split("\n")));
p.stdin.end("a\nc\nb\n")'
#> 0 [ 'c', 'b', 'a', '' ]

### gzip through a pipeline
seq 1 2000 > n.txt
node --input-type=module -e '
import { pipeline } from "stream/promises"; import fs from "fs"; import zlib from "zlib"; import { Transform } from "stream";
await pipeline(fs.createReadStream("n.txt"), new Transform({ transform(c, _, cb) { cb(null, String(c).replaceAll("1", "x")) } }), zlib.createGzip(), fs.createWriteStream("n.gz"));
console.log("done")'; zcat n.gz | tail -2
#> done
#> x999
#> 2000

### rename an identifier across files
mkdir src; printf 'const oldName = 1;\nuse(oldName, oldNames);\n' > src/a.js; echo 'none' > src/b.js
node - <<'JS'
const fs = require("fs"), path = require("path");
function* walk(d) { for (const n of fs.readdirSync(d)) { const p = path.join(d, n); fs.statSync(p).isDirectory() ? yield* walk(p) : yield p } }
for (const f of walk("src")) { const s = fs.readFileSync(f, "utf-8"), t = s.replace(/\boldName\b/g, "newName"); if (s !== t) { fs.writeFileSync(f, t); console.log("updated", path.relative(process.cwd(), f)) } }
JS
cat src/a.js
#> updated src/a.js
#> const newName = 1;
#> use(newName, oldNames);

### merge and compare configurations
echo '{"db":{"host":"a","pool":{"min":1,"max":5,"deep":{"x":[1]}}},"tags":["a"]}' > a.json; echo '{"db":{"pool":{"max":9}},"tags":["b"]}' > b.json
node -e '
const merge = (a, b) => { const o = structuredClone(a); for (const k in b) o[k] = b[k]?.constructor === Object ? merge(a[k] ?? {}, b[k]) : b[k]; return o };
const m = merge(require("./a.json"), require("./b.json")); console.log(m); console.dir(m, { depth: null }); console.log(require("util").isDeepStrictEqual(m, require("./a.json")))'
#> {
#>   db: { host: 'a', pool: { min: 1, max: 9, deep: [Object] } },
#>   tags: [ 'b' ]
#> }
#> {
#>   db: {
#>     host: 'a',
#>     pool: { min: 1, max: 9, deep: { x: [ 1 ] } }
#>   },
#>   tags: [ 'b' ]
#> }
#> false

### parse an access log
printf '%s\n' '1.1.1.1 - - [10/Oct/2023:13:55:36 +0000] "GET /a?x=1&y=caf%C3%A9 HTTP/1.1" 200 512' '2.2.2.2 - - [10/Oct/2023:13:56:00 +0000] "POST /b HTTP/1.1" 500 12' > log
node -e '
const re = /^(?<ip>\S+).*?"(?<method>\w+) (?<url>\S+).*?" (?<status>\d+)/gm;
for (const { groups: g } of fs.readFileSync("log", "utf8").matchAll(re)) { const u = new URL(g.url, "http://h"); console.log(g.ip.padEnd(10), g.status, u.pathname, Object.fromEntries(u.searchParams)) }'
#> 1.1.1.1    200 /a { x: '1', y: 'café' }
#> 2.2.2.2    500 /b {}

### read a binary header
node -e '
const b = Buffer.alloc(24); b.write("\x89PNG", 0, "latin1"); b.writeUInt32BE(640, 16); b.writeUInt32BE(480, 20); fs.writeFileSync("a.png", b);
const fd = fs.openSync("a.png", "r"), h = Buffer.alloc(8); fs.readSync(fd, h, 0, 8, 16);
console.log(h, h.readUInt32BE(0), new DataView(h.buffer, h.byteOffset).getUint32(4), h.readBigUInt64BE(), b.subarray(1, 4).toString(), b.indexOf("NG"), JSON.stringify(h))'
#> <Buffer 00 00 02 80 00 00 01 e0> 640 480 2748779069920n PNG 2 {"type":"Buffer","data":[0,0,2,128,0,0,1,224]}

### a bug reports what went wrong
node -e '
const users = [{ name: "a" }];
for (const f of [() => users.find((u) => u.id === 2).name, () => 1n + 1, () => decodeURIComponent("%"), () => JSON.stringify({ n: 1n })])
  try { f() } catch (e) { console.log(`${e.name}: ${e.message}`) }'
#> TypeError: Cannot read properties of undefined (reading 'name')
#> TypeError: Cannot mix BigInt and other types, use explicit conversions
#> URIError: URI malformed
#> TypeError: Do not know how to serialize a BigInt

### statistics and big numbers
node -e '
const xs = [12.5, 3, 8, 21, 13, 5.25].toSorted((a, b) => a - b), mean = xs.reduce((a, b) => a + b) / xs.length;
const sd = Math.sqrt(xs.reduce((s, x) => s + (x - mean) ** 2, 0) / xs.length);
let f = 1n; for (let i = 2n; i <= 25n; i++) f *= i;
console.log({ mean, sd, p: (1000 * Math.pow(1.05, 10)).toFixed(2), f, pretty: f.toLocaleString(), log: Math.log10(12345).toPrecision(4) }, Array.from({ length: 30 }, (_, i) => i * i))'
#> {
#>   mean: 10.458333333333334,
#>   sd: 5.923851271671909,
#>   p: '1628.89',
#>   f: 15511210043330985984000000n,
#>   pretty: '15,511,210,043,330,985,984,000,000',
#>   log: '4.091'
#> } [
#>     0,   1,   4,   9,  16,  25,  36,  49,
#>    64,  81, 100, 121, 144, 169, 196, 225,
#>   256, 289, 324, 361, 400, 441, 484, 529,
#>   576, 625, 676, 729, 784, 841
#> ]

### sort a dependency graph
node -e '
const g = { app: ["ui", "db"], ui: ["core"], db: ["core"], core: [] }, order = [], seen = new Set();
const visit = (n) => { if (seen.has(n)) return; seen.add(n); g[n].forEach(visit); order.push(n) }; Object.keys(g).forEach(visit);
console.log(order.join(" -> "), seen.difference(new Set(["db"])), seen.values().map((s) => s.length).toArray(), Map.groupBy(order, (s) => s.length))'
#> core -> ui -> db -> app Set(3) { 'app', 'ui', 'core' } [ 3, 2, 4, 2 ] Map(3) { 4 => [ 'core' ], 2 => [ 'ui', 'db' ], 3 => [ 'app' ] }

### custom errors with causes
cat > e.js <<'JS'
class ConfigError extends Error { constructor(m, o) { super(m, o); this.name = "ConfigError"; this.exitCode = 3 } }
async function load(p) { try { return await require("fs").promises.readFile(p) } catch (cause) { throw new ConfigError(`cannot load ${p}`, { cause }) } }
load("nope.json").catch((e) => { console.error(String(e), "|", e.cause.message, e instanceof ConfigError, Object.keys(e), e.stack.split("\n")[0]); process.exit(e.exitCode) });
JS
node e.js
#! ConfigError: cannot load nope.json | ENOENT: no such file or directory, open 'nope.json' true [ 'name', 'exitCode' ] ConfigError: cannot load nope.json
#? 3

### a module that knows its folder
mkdir -p tool/data; echo '{"type":"module"}' > tool/package.json; echo 'Hi {{name}}' > tool/data/t.txt
cat > tool/main.js <<'JS'
import { readFileSync } from "fs"; import { fileURLToPath } from "url"; import path from "path";
const __dirname = path.dirname(fileURLToPath(import.meta.url));
export const render = (v) => readFileSync(path.join(__dirname, "data/t.txt"), "utf8").replace(/{{(\w+)}}/g, (_, k) => v[k]);
if (import.meta.url === `file://${process.argv[1]}`) process.stdout.write(render({ name: "Bo" }));
JS
node tool/main.js
#> Hi Bo

### check the syntax of several files
echo 'const a = 1' > ok.js; printf 'function f() {\n  return (1 +;\n}\n' > bad.js
for f in ok.js bad.js; do if node --check $f 2>err; then echo "$f ok"; else head -1 err; grep Error err; fi; done
#> ok.js ok
#> /home/user/bad.js:2
#> SyntaxError: Unexpected token ';'

### an event-driven queue
node -e '
const EventEmitter = require("events");
class Queue extends EventEmitter { jobs = []; push(j) { this.jobs.push(j); process.nextTick(() => this.emit("job", this.jobs.shift())) } }
const q = new Queue(); q.on("job", (j) => console.log("job", j)); q.push(1); setImmediate(() => q.push(2)); Promise.resolve().then(() => console.log("micro"));
EventEmitter.once(q, "job").then(console.log)'
#> job 1
#> micro
#> [ 1 ]
#> job 2

### time a function and report memory
node -e '
const t = performance.now(); const sieve = new Uint8Array(1e5); let n = 0;
for (let i = 2; i < 1e5; i++) if (!sieve[i]) { n++; for (let j = i * i; j < 1e5; j += i) sieve[j] = 1 }
console.log(n, performance.now() - t >= 0, process.memoryUsage().heapUsed > 0, require("os").cpus().length > 0)'
#> 9592 true true true

### scaffold a project and run its shell steps
node --input-type=module <<'JS'
import { mkdir, writeFile, cp, readdir, rm, access } from "node:fs/promises"; import { execSync } from "node:child_process";
await mkdir("p/src", { recursive: true }); await Promise.all(["a", "b"].map((n) => writeFile(`p/src/${n}.js`, `// ${n}\n`)));
await cp("p/src", "p/dist", { recursive: true }); await rm("p/src", { recursive: true, force: true });
console.log((await readdir("p", { recursive: true })).sort(), await access("p/src").then(() => true, () => false));
console.log(execSync("cat *.js | wc -l", { cwd: "p/dist", encoding: "utf8" }).trim());
try { execSync("exit 3", { stdio: "inherit" }) } catch (e) { console.log(e.status, e.message) }
JS
#> [ 'dist', 'dist/a.js', 'dist/b.js' ] false
#> 2
#> 3 Command failed: exit 3
