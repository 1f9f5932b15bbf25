The globals and the smaller modules.

### console.log shows values as Node does
node -e '
class Point { x = 1; #hidden = 2 }
const loop = { name: "a" }; loop.self = loop;
console.log(new Point(), Point, loop, new Map([["a", { b: { c: { d: 1 } } }]]), new Set([1]), [, 1], -0, 1n, Symbol("s"), /x/g);
console.log(new Date(0), () => {}, async function f() {}, Object.create(null), Promise.resolve(1), new Uint8Array(2), new Map([[1, 2]]).keys());
console.log(Array.from({ length: 120 }, (_, i) => i), "a1".match(/(?<d>\d)/), { "a-b": "it\x27s", get g() {} }, new ArrayBuffer(2));
console.log("%s is %d%% %j %o", "x", 4.5, { a: 1 }, [1], "more")'
#> Point { x: 1 } [class Point] <ref *1> { name: 'a', self: [Circular *1] } Map(1) { 'a' => { b: { c: [Object] } } } Set(1) { 1 } [ <1 empty item>, 1 ] -0 1n Symbol(s) /x/g
#> 1970-01-01T00:00:00.000Z [Function (anonymous)] [AsyncFunction: f] [Object: null prototype] {} Promise { 1 } Uint8Array(2) [ 0, 0 ] [Map Iterator] { 1 }
#> [
#>    0,  1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11,
#>   12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23,
#>   24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35,
#>   36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47,
#>   48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59,
#>   60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71,
#>   72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83,
#>   84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95,
#>   96, 97, 98, 99,
#>   ... 20 more items
#> ] [
#>   '1',
#>   '1',
#>   index: 1,
#>   input: 'a1',
#>   groups: [Object: null prototype] { d: '1' }
#> ] { 'a-b': "it's", g: [Getter] } ArrayBuffer { [Uint8Contents]: <00 00>, [byteLength]: 2 }
#> x is 4.5% {"a":1} [ 1, [length]: 1 ] more

### console.table, group and count
node -e 'console.table([{ name: "日本", n: 1 }, { name: "b", ok: true }]); console.group("g"); console.log({ a: 1 }); console.count(); console.groupEnd(); console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null })'
#> ┌─────────┬────────┬───┬──────┐
#> │ (index) │ name   │ n │ ok   │
#> ├─────────┼────────┼───┼──────┤
#> │ 0       │ '日本' │ 1 │      │
#> │ 1       │ 'b'    │   │ true │
#> └─────────┴────────┴───┴──────┘
#> g
#>   { a: 1 }
#>   default: 1
#> {
#>   a: { b: { c: { d: 1 } } }
#> }

### ticks, promises, timers and immediates run in Node's order
node -e '
setTimeout(() => { console.log("timeout"); setTimeout(() => console.log("inner timeout")); setImmediate(() => console.log("immediate")) });
Promise.resolve().then(() => console.log("promise")); process.nextTick(() => console.log("tick")); queueMicrotask(() => console.log("microtask"));
clearTimeout(setTimeout(() => console.log("never"))); setTimeout(() => console.log("never"), 1e6).unref(); console.log("sync")'
node -e 'let n = 0; const id = setInterval(() => { console.log(++n); if (n === 3) clearInterval(id) }, 2)'
#> sync
#> tick
#> promise
#> microtask
#> timeout
#> immediate
#> inner timeout
#> 1
#> 2
#> 3

### Buffer and the text encodings
node -e '
const b = Buffer.from("é日本😀");
console.log(b, b.length, b.toString("base64"), b.toString("base64url"), Buffer.from("00ff", "hex"), Buffer.concat([b, b]).indexOf("本", 6));
console.log(b.readUInt32BE(0), JSON.stringify(b.subarray(0, 2)), b.subarray(0, 3).toString(), btoa("hi"), atob("aGk="), new TextDecoder().decode(new TextEncoder().encode("ü")))'
#> <Buffer c3 a9 e6 97 a5 e6 9c ac f0 9f 98 80> 12 w6nml6XmnKzwn5iA w6nml6XmnKzwn5iA <Buffer 00 ff> 17
#>$'3282691735 {"type":"Buffer","data":[195,169]} \xc3\xa9\xef\xbf\xbd aGk= hi \xc3\xbc\n'

### hashes
node -e 'const c = require("crypto"); console.log(c.createHash("sha256").update("é").digest("hex"), c.createHmac("sha1", "k").update("m").digest("base64"), /^[-0-9a-f]{36}$/.test(c.randomUUID()), c.randomBytes(5).length)'
#> 4a99557e4033c3539de2eb65472017cad5f9557f7a0625a09f1c3f6e2ba69c4c dytxyKKZfnaL4B2XEeSk80ok7zM= true 5

### URL and query strings
node -e '
const u = new URL("../b c?x=1&x=2#h", "https://example.com:8080/a/z/"); u.searchParams.set("q", "é&");
console.log(u.href, u.port, Object.fromEntries(u.searchParams), u.searchParams, querystring.parse("a=1&a=2&b"), querystring.stringify({ a: [1, 2], b: "x y" }))'
#> https://example.com:8080/a/b%20c?x=1&x=2&q=%C3%A9%26#h 8080 { x: '2', q: 'é&' } URLSearchParams { 'x' => '1', 'x' => '2', 'q' => 'é&' } [Object: null prototype] { a: [ '1', '2' ], b: '' } a=1&a=2&b=x%20y

### dates follow TZ
node -p '[new Date("2024-02-29T12:00:00Z").toString(), new Date(2024, 0, 31 + 30).toISOString(), Date.parse("March 7, 2021 10:00")]'
TZ=America/New_York node -p 'const d = new Date("2024-07-01T02:00:00Z"); [d.getHours(), d.getTimezoneOffset(), d.toLocaleDateString("en-GB"), `${d}`]'
#> [
#>   'Thu Feb 29 2024 12:00:00 GMT+0000 (Coordinated Universal Time)',
#>   '2024-03-01T00:00:00.000Z',
#>   1615111200000
#> ]
#> [
#>   22,
#>   240,
#>   '30/06/2024',
#>   'Sun Jun 30 2024 22:00:00 GMT-0400 (Eastern Daylight Time)'
#> ]

### numbers and words by locale
node -p '[(1234567.891).toLocaleString("en-US"), new Intl.NumberFormat("de-DE", { style: "currency", currency: "EUR" }).format(5), ["b", "A", "é", "a", "Z"].sort((a, b) => a.localeCompare(b)), ["f10", "f2"].sort(new Intl.Collator("en", { numeric: true }).compare), (0.1 + 0.2).toFixed(2), 1e21, (255).toString(16)]'
#> [
#>   '1,234,567.891',
#>$'  \'5,00\xc2\xa0€\',\n'
#>   [ 'a', 'A', 'b', 'é', 'Z' ],
#>   [ 'f2', 'f10' ],
#>   '0.30',
#>   1e+21,
#>   'ff'
#> ]

### common errors have V8's words
node -e '
for (const f of [() => null.x, () => { undefined.y = 1 }, () => nope, () => JSON.parse("{a:1}"), () => JSON.parse(""), () => new Date(NaN).toISOString(),
  () => new Array(-1), () => { z; let z }, () => [].reduce((a) => a), () => new URL("x"), function deep() { deep() }])
  try { f() } catch (e) { console.log(`${e}`) }'
#> TypeError: Cannot read properties of null (reading 'x')
#> TypeError: Cannot set properties of undefined (setting 'y')
#> ReferenceError: nope is not defined
#> SyntaxError: Expected property name or '}' in JSON at position 1 (line 1 column 2)
#> SyntaxError: Unexpected end of JSON input
#> RangeError: Invalid time value
#> RangeError: Invalid array length
#> ReferenceError: Cannot access 'z' before initialization
#> TypeError: Reduce of empty array with no initial value
#> TypeError: Invalid URL
#> RangeError: Maximum call stack size exceeded

### an error's stack starts with its name and message
node -e '
class HttpError extends Error { constructor(status) { super(`HTTP ${status}`, { cause: "c" }); this.name = "HttpError"; this.status = status } }
const e = new HttpError(404); console.log(e.stack.split("\n")[0], Object.keys(e), e.cause, JSON.stringify(e)); console.log(e)' | grep -v '^    at '
#> HttpError: HTTP 404 [ 'name', 'status' ] c {"name":"HttpError","status":404}
#> HttpError: HTTP 404
#>   status: 404,
#>   [cause]: 'c'
#> }

### assert
node -e '
assert.deepStrictEqual({ a: [new Set([1])] }, { a: [new Set([1])] }); assert.throws(() => JSON.parse("{"), SyntaxError); assert.match("abc", /b/);
for (const f of [() => assert.strictEqual(1, 2), () => assert.equal(1, 2), () => assert(false, "mine"), () => assert.deepStrictEqual({ a: 1, b: 2 }, { a: 1, b: 3 })])
  try { f() } catch (e) { console.log(e.code, e.message) }'
#> ERR_ASSERTION Expected values to be strictly equal:
#>
#> 1 !== 2
#>
#> ERR_ASSERTION 1 == 2
#> ERR_ASSERTION mine
#> ERR_ASSERTION Expected values to be strictly deep-equal:
#> + actual - expected
#>
#>   {
#>     a: 1,
#> +   b: 2
#> -   b: 3
#>   }
#>

### events, parseArgs and structuredClone
node -e '
const bus = new events.EventEmitter(); bus.once("x", (v) => console.log("x", v)); console.log(bus.emit("x", 1), bus.emit("x", 2));
console.log(util.parseArgs({ args: ["-v", "--out=f", "p"], options: { verbose: { type: "boolean", short: "v" }, out: { type: "string" } }, allowPositionals: true }));
console.log(structuredClone({ d: new Date(0), m: new Map([[1, [2]]]), u: undefined }), util.isDeepStrictEqual([1], ["1"]))'
#> x 1
#> true false
#> {
#>   values: [Object: null prototype] { verbose: true, out: 'f' },
#>   positionals: [ 'p' ]
#> }
#> { d: 1970-01-01T00:00:00.000Z, m: Map(1) { 1 => [ 2 ] }, u: undefined } false

### text with NUL, a carriage return or half a pair crosses whole
node -e '
for (const text of ["a\0b", "\r{", "\ud83d!", "", "é日本😀".repeat(2e5)]) { fs.writeFileSync("f", text); const back = fs.readFileSync("f", "utf8"); console.log(JSON.stringify(back.slice(-5)), back.length, Buffer.byteLength(text)) }
console.log([...new Intl.Segmenter("en", { granularity: "word" }).segment("hé 😀")])'
#> "a\u0000b" 3 3
#> "\r{" 2 2
#>$'"\xef\xbf\xbd!" 2 4\n'
#> "" 0 0
#> "é日本😀" 1000000 2400000
#> [
#>   { segment: 'hé', index: 0, input: 'hé 😀', isWordLike: true },
#>   { segment: ' ', index: 2, input: 'hé 😀', isWordLike: false },
#>   { segment: '😀', index: 3, input: 'hé 😀', isWordLike: false }
#> ]

### Uint8Array converts to and from hex and base64
node -e '
const bytes = Uint8Array.fromHex("fbff"); console.log(bytes, bytes.toBase64({ alphabet: "base64url" }), Uint8Array.fromBase64("+/8=").toHex());
try { Uint8Array.fromBase64("!") } catch (e) { console.log(e.name) }'
#> Uint8Array(2) [ 251, 255 ] -_8= fbff
#> SyntaxError

### a proxy prints as one, and process.env does not
env -i A=1 "$(command -v node)" -e '
const { proxy, revoke } = Proxy.revocable([1], {}); console.log(process.env, proxy, Array.isArray(proxy), Proxy.name, new Proxy(() => 2, {})());
revoke(); try { proxy.a } catch (e) { console.log(e.name) }'
#> { A: '1' } Proxy([ 1 ]) true Proxy 2
#> TypeError
