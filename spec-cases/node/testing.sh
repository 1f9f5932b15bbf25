assert and node:test.

### a failed assertion shows the difference
node -e '
const long = (n) => Array.from({ length: 20 }, (_, i) => i === 12 ? n : i);
for (const f of [() => assert.deepStrictEqual(long(1), long(2)), () => assert.deepStrictEqual({ a: 1 }, { a: 1, b: [] }), () => assert.strictEqual({}, {}), () => assert.strictEqual("a\nb", "a\nc"),
  () => assert.strictEqual(1, 2, "mine"), () => assert.strictEqual(undefined, "something"), () => assert.notStrictEqual(1, 1), () => assert.notDeepStrictEqual([1], [1]), () => assert.deepEqual([1], [2]),
  () => assert.throws(() => {}), () => assert.match("a", /b/), () => assert.fail("no")])
  try { f() } catch (e) { console.log(`${e}`, e instanceof assert.AssertionError) }'
#> AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
#> + actual - expected
#> ... Skipped lines
#>
#>   [
#>     0,
#>     1,
#>     2,
#>     3,
#> ...
#>     11,
#> +   1,
#> -   2,
#>     13,
#>     14,
#>     15,
#>     16,
#>     17,
#>  true
#> AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
#> + actual - expected
#>
#>   {
#>     a: 1,
#> -   b: []
#>   }
#>  true
#> AssertionError [ERR_ASSERTION]: Values have same structure but are not reference-equal:
#>
#> {}
#>  true
#> AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
#>
#> 'a\nb' !== 'a\nc'
#>  true
#> AssertionError [ERR_ASSERTION]: mine
#>
#> 1 !== 2
#>  true
#> AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
#> + actual - expected
#>
#> + undefined
#> - 'something'
#>  true
#> AssertionError [ERR_ASSERTION]: Expected "actual" to be strictly unequal to: 1 true
#> AssertionError [ERR_ASSERTION]: Expected "actual" not to be strictly deep-equal to:
#>
#> [
#>   1
#> ]
#>  true
#> AssertionError [ERR_ASSERTION]: Expected values to be loosely deep-equal:
#>
#> [
#>   1
#> ]
#>
#> should loosely deep-equal
#>
#> [
#>   2
#> ] true
#> AssertionError [ERR_ASSERTION]: Missing expected exception. true
#> AssertionError [ERR_ASSERTION]: The input did not match the regular expression /b/. Input:
#>
#> 'a'
#>  true
#> AssertionError [ERR_ASSERTION]: no true

### tests, suites, skips and failures are reported
cat > a.test.js <<'JS'
const { test, describe, it } = require("node:test"), assert = require("assert");
describe("s", () => { it("a", () => {}); it("b", () => assert.strictEqual(1, 2)); it.skip("c"); it.todo("d"); describe("n", () => it("e", { skip: "why" })) });
test("p", async (t) => { t.diagnostic("hi"); await t.test("q", () => { throw new Error("x") }); await t.test("r", (t, done) => setTimeout(done, 1)) });
test("slow", { timeout: 5 }, () => new Promise((r) => setTimeout(r, 1000)));
test(function named() {});
JS
node a.test.js | grep -v '  at \|duration_ms' | sed -E 's/ \([0-9.]+ms\)//; s/^(test at .*:[0-9]+):[0-9]+$/\1/'; echo "${PIPESTATUS[0]}"
#> ▶ s
#>   ✔ a
#>   ✖ b
#>   ﹣ c # SKIP
#>   ✔ d # TODO
#>   ▶ n
#>     ﹣ e # why
#>   ✔ n
#> ✖ s
#> ▶ p
#>   ✖ q
#>   ✔ r
#> ✖ p
#> ℹ hi
#> ✖ slow
#> ✔ named
#> ℹ tests 10
#> ℹ suites 2
#> ℹ pass 3
#> ℹ fail 3
#> ℹ cancelled 1
#> ℹ skipped 2
#> ℹ todo 1
#>
#> ✖ failing tests:
#>
#> test at a.test.js:2
#> ✖ b
#>   AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
#>$'  \n'
#>   1 !== 2
#>$'  \n'
#>     generatedMessage: true,
#>     code: 'ERR_ASSERTION',
#>     actual: 1,
#>     expected: 2,
#>     operator: 'strictEqual',
#>     diff: 'simple'
#>   }
#>
#> test at a.test.js:3
#> ✖ q
#>   Error: x
#>
#> test at a.test.js:4
#> ✖ slow
#>   'test timed out after 5ms'
#> 1

### hooks run around each test
cat > a.js <<'JS'
const { describe, it, before, after, beforeEach, afterEach } = require("node:test"), log = [];
const note = (word) => async () => { await null; log.push(word) };
before(note("top")); beforeEach(note("(")); afterEach(note(")")); after(note("end"));
describe("s", () => { before(note("before")); after(note("after")); beforeEach(note("[")); afterEach(note("]")); it("a", note("a")); it("b", note("b")) });
it("c", note("c"));
process.on("exit", () => console.error(log.join(" ")));
JS
node a.js > /dev/null
#! top before ( [ a ] ) ( [ b ] ) after ( c ) end

### mocks count calls, and are undone
cat > a.js <<'JS'
const { test, mock } = require("node:test"), o = { get: () => 1 };
test("a", (t) => { t.mock.method(o, "get", () => 2); console.error(o.get(5), o.get.mock.calls[0].arguments) });
test("b", () => { const f = mock.fn((n) => n + 1); f.mock.mockImplementationOnce(() => 0); console.error(o.get(), f(1), f(1), f.mock.callCount()) });
JS
node a.js > /dev/null
#! 2 [ 5 ]
#! 1 0 2 2

### --test finds the files, and adds up their results
mkdir -p test node_modules/x; echo 'throw 1' > node_modules/x/a.test.js
echo 'import test from "node:test"; const n: number = 1; test("typed", () => {})' > a.test.ts
echo 'require("node:test")("bad", () => { throw "no" })' > test/b.js; echo 1 > c_test.js; echo 'process.exit(3)' > d.test.js
node --test | grep -v duration_ms | sed -E 's/ \([0-9.]+ms\)//; s/^(test at .*:[0-9]+):[0-9]+$/\1/'; echo "${PIPESTATUS[0]}"
node --test a.test.ts > /dev/null; echo $?; node --test nope.js; echo $?
#> ✔ typed
#> ✔ c_test.js
#> ✖ d.test.js
#> ✖ bad
#> ℹ tests 4
#> ℹ suites 0
#> ℹ pass 2
#> ℹ fail 2
#> ℹ cancelled 0
#> ℹ skipped 0
#> ℹ todo 0
#>
#> ✖ failing tests:
#>
#> test at d.test.js:1
#> ✖ d.test.js
#>   'test failed'
#>
#> test at test/b.js:1
#> ✖ bad
#>   'no'
#> 1
#> 0
#> 1
#! Could not find 'nope.js'
