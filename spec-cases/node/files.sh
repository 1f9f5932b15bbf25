fs, path and the standard streams.

### edit a JSON file in place
echo '{"name":"é","version":"1.2.3","scripts":{}}' > package.json
node -e '
const fs = require("fs"), pkg = JSON.parse(fs.readFileSync("package.json", "utf8"));
pkg.version = pkg.version.replace(/\d+$/, (n) => +n + 1); pkg.scripts.test = "jest";
fs.writeFileSync("package.json", JSON.stringify(pkg, null, 2) + "\n")'
cat package.json
#> {
#>   "name": "é",
#>   "version": "1.2.4",
#>   "scripts": {
#>     "test": "jest"
#>   }
#> }

### read all of standard input
echo '[{"n":2},{"n":5}]' | node -p 'JSON.parse(fs.readFileSync(0, "utf8")).reduce((s, x) => s + x.n, 0)'
echo é | node -p 'fs.readFileSync("/dev/stdin")'
seq 3 | node -e 'let s = ""; process.stdin.setEncoding("utf8").on("data", (c) => s += c).on("end", () => console.log(s.split("\n")))'
seq 3 | node --input-type=module -e 'for await (const chunk of process.stdin) console.log(chunk.length)'
#> 7
#> <Buffer c3 a9 0a>
#> [ '1', '2', '3', '' ]
#> 6

### read lines
printf 'a b\r\n\nlast' > in
node -e 'readline.createInterface({ input: process.stdin }).on("line", (l) => console.log([l])).on("close", () => console.log("end"))' < in
seq 50000 > n; node -e '(async () => { let sum = 0; for await (const l of readline.createInterface({ input: fs.createReadStream("n"), crlfDelay: Infinity })) sum += +l; console.log(sum) })()'
#> [ 'a b' ]
#> [ '' ]
#> [ 'last' ]
#> end
#> 1250025000

### walk a tree
mkdir -p src/{a,b/c}; echo 1 > src/a/x.js; echo 22 > src/b/c/y.ts; ln -s a src/link
node -e '
function* walk(dir) {
  for (const entry of fs.readdirSync(dir, { withFileTypes: true })) {
    const full = path.join(dir, entry.name);
    if (entry.isDirectory()) yield* walk(full); else yield [full, entry.isSymbolicLink(), fs.lstatSync(full).size];
  }
}
console.log([...walk("src")], fs.readdirSync("src/b", { recursive: true }).sort())'
#> [
#>   [ 'src/a/x.js', false, 2 ],
#>   [ 'src/b/c/y.ts', false, 3 ],
#>   [ 'src/link', true, 1 ]
#> ] [ 'c', 'c/y.ts' ]

### make, copy, move and remove
node -e '
fs.mkdirSync("a/b/c", { recursive: true }); fs.writeFileSync("a/b/f", "1", { mode: 0o600 }); fs.appendFileSync("a/b/f", "2");
fs.cpSync("a", "z", { recursive: true }); fs.renameSync("z/b/f", "z/g"); fs.copyFileSync("z/g", "h"); fs.chmodSync("h", 0o755);
fs.symlinkSync("h", "l"); fs.rmSync("a", { recursive: true }); fs.rmSync("nope", { force: true }); fs.utimesSync("h", 0, new Date(86400e3));
console.log(fs.existsSync("a"), fs.readlinkSync("l"), fs.realpathSync("l"), fs.statSync("l").mtime, fs.statSync("z/g").mode.toString(8))'
find . | sort; cat l
#> false h /home/user/h 1970-01-02T00:00:00.000Z 100600
#> .
#> ./h
#> ./l
#> ./z
#> ./z/b
#> ./z/b/c
#> ./z/g
#>$'12'

### failures have Node's codes and words
mkdir d; touch d/f
node -e '
for (const f of [() => fs.readFileSync("no"), () => fs.readFileSync("d"), () => fs.mkdirSync("d"), () => fs.rmdirSync("d"),
  () => fs.readdirSync("d/f"), () => fs.writeFileSync("d/f", "", { flag: "wx" }), () => fs.renameSync("no", "b"), () => fs.statSync("no"),
  () => fs.writeFileSync("x", 1), () => fs.readFileSync(), () => fs.accessSync("no"), () => fs.copyFileSync("no", "b"), () => path.join("a", 1)])
  try { f() } catch (e) { console.log(e.code, e.errno, e.message) }'
#> ENOENT -2 ENOENT: no such file or directory, open 'no'
#> EISDIR -21 EISDIR: illegal operation on a directory, read
#> EEXIST -17 EEXIST: file already exists, mkdir 'd'
#> ENOTEMPTY -39 ENOTEMPTY: directory not empty, rmdir 'd'
#> ENOTDIR -20 ENOTDIR: not a directory, scandir 'd/f'
#> EEXIST -17 EEXIST: file already exists, open 'd/f'
#> ENOENT -2 ENOENT: no such file or directory, rename 'no' -> 'b'
#> ENOENT -2 ENOENT: no such file or directory, stat 'no'
#> ERR_INVALID_ARG_TYPE undefined The "data" argument must be of type string or an instance of Buffer, TypedArray, or DataView. Received type number (1)
#> ERR_INVALID_ARG_TYPE undefined The "path" argument must be of type string or an instance of Buffer or URL. Received undefined
#> ENOENT -2 ENOENT: no such file or directory, access 'no'
#> ENOENT -2 ENOENT: no such file or directory, copyfile 'no' -> 'b'
#> ERR_INVALID_ARG_TYPE undefined The "path" argument must be of type string. Received type number (1)

### promises and callbacks
node -e '
fs.writeFile("a", "é", (error) => fs.readFile("a", async (_, bytes) => {
  console.log(error, bytes, await util.promisify(fs.readFile)("a", "latin1"));
  console.log((await Promise.allSettled(["a", "b"].map((f) => fs.promises.readFile(f, "utf8")))).map((r) => r.value ?? r.reason.code));
  const file = await fs.promises.open("a", "a+"); await file.write("!"); console.log((await file.stat()).size); await file.close();
}))'
#> null <Buffer c3 a9> Ã©
#> [ 'é', 'ENOENT' ]
#> 3

### descriptors read and write at a position
node -e '
const fd = fs.openSync("f", "w+"), b = Buffer.alloc(4);
fs.writeSync(fd, "abcdefgh"); fs.writeSync(fd, Buffer.from([0, 255]), 0, 2, 2);
console.log(fs.readSync(fd, b, 0, 4, 1), b, fs.fstatSync(fd).size); fs.closeSync(fd); fs.writeSync(1, "done\n")'
#> 4 <Buffer 62 00 ff 65> 8
#> done

### a pipeline of streams
seq 30000 > in
node -e '
const upper = new stream.Transform({ transform: (chunk, _, done) => done(null, `${chunk}`.replaceAll("0", "o")) });
stream.promises.pipeline(fs.createReadStream("in"), upper, zlib.createGzip(), fs.createWriteStream("out.gz")).then(() => console.log("ok"))'
zcat out.gz | tail -1
#> ok
#> 3oooo

### path
node -p '[path.resolve("a/../b"), path.relative("/a/b", "/a/c/d"), path.parse("/x/y.tar.gz"), path.format({ dir: "d", name: "n", ext: ".e" }), path.normalize("a//b/./"), path.basename("a.js", ".js"), path.sep, path.posix.join("a", "..")]'
#> [
#>   '/home/user/b',
#>   '../c/d',
#>   { root: '/', dir: '/x', base: 'y.tar.gz', ext: '.gz', name: 'y.tar' },
#>   'd/n.e',
#>   'a/b/',
#>   'a',
#>   '/',
#>   '.'
#> ]

### child processes are commands
node -e '
const { execSync, spawnSync, exec } = require("child_process");
console.log(execSync("echo a | tr a b").toString(), spawnSync("sort", ["-r"], { input: "1\n2\n", encoding: "utf8" }).stdout);
try { execSync("echo no >&2; exit 3", { stdio: "pipe" }) } catch (e) { console.log(e.status, `${e.stderr}`, e.message) }
console.log(spawnSync("nope").error.code); execSync("echo $X; pwd", { stdio: "inherit", cwd: "/tmp", env: { X: "x" } });
util.promisify(exec)("echo later").then(console.log)'
#> b
#>  2
#> 1
#>
#> 3 no
#>  Command failed: echo no >&2; exit 3
#> no
#>
#> ENOENT
#> x
#> /tmp
#> { stdout: 'later\n', stderr: '' }

### globs
mkdir -p a/x a/y b .h; touch 1.js 2.js a/{3,4}.js a/x/5.js a/y/6.js b/7.js .h/8.js
node --input-type=module -e '
for (const p of ["**/*.js", "*/*.js", "./a/*", "/home/user/b/*", ".h/*", "nope/*", "1.js"]) console.log(p, fs.globSync(p).join(" "));
for (const p of ["**", "a/**", "*/", "{a/x,b}/*.js", ["b/*", "[12].js"]]) console.log(p, fs.globSync(p).sort().join(" "));
console.log(fs.globSync("**/*.js", { exclude: (name) => name === "x" }), fs.globSync("**/*.js", { exclude: ["a/**"] }), fs.globSync("*", { cwd: "b", withFileTypes: true })[0].parentPath);
console.log(await Array.fromAsync(fs.promises.glob("b/*")), path.matchesGlob("a/b.js", "**/*.js"))'
#> **/*.js 1.js 2.js b/7.js a/3.js a/4.js a/y/6.js a/x/5.js
#> */*.js b/7.js a/3.js a/4.js
#> ./a/* a/3.js a/4.js a/x a/y
#> /home/user/b/* /home/user/b/7.js
#> .h/* .h/8.js
#>$'nope/* \n'
#> 1.js 1.js
#> ** . 1.js 2.js a a/3.js a/4.js a/x a/x/5.js a/y a/y/6.js b b/7.js
#> a/** a a/3.js a/4.js a/x a/x/5.js a/y a/y/6.js
#> */ a b
#> {a/x,b}/*.js a/x/5.js b/7.js
#> [ 'b/*', '[12].js' ] 1.js 2.js b/7.js
#> [ '1.js', '2.js', 'b/7.js', 'a/3.js', 'a/4.js', 'a/y/6.js' ] [ '1.js', '2.js', 'b/7.js' ] b
#> [ 'b/7.js' ] true
