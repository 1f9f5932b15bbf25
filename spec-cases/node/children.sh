Child processes.

### spawn reports its events in order
node -e '
const p = child_process.spawn("sh", ["-c", "echo out; echo err >&2; exit 3"]); const got = {};
for (const s of ["stdout", "stderr"]) p[s].setEncoding("utf8").on("data", (d) => got[s] = d);
for (const e of ["spawn", "exit", "close"]) p.on(e, (...a) => console.log(e, ...a));
process.on("exit", () => console.log(got.stdout, got.stderr, p.exitCode, p.kill()))'
#> spawn
#> exit 3 null
#> close 3 null
#> out
#>  err
#>  3 false

### a command that is not there is an error event
node -e '
const p = child_process.spawn("nope", ["a"]);
p.on("error", (e) => console.log(e.code, e.message, e.spawnargs)).on("close", (c) => console.log("close", c, p.pid));
const r = child_process.spawnSync("nope"); console.log(r.error.message, r.status, r.stdout, r.output);
child_process.execFile("nope", (e, out) => setTimeout(() => console.log(e.code, e.cmd, JSON.stringify(out)), 50))'
#> spawnSync nope ENOENT null undefined null
#> ENOENT spawn nope ENOENT [ 'a' ]
#> close -2 undefined
#> ENOENT nope ""

### a script talks with a running child
node --input-type=module -e '
const p = child_process.spawn("bash", ["-c", "while read n; do echo $((n * 2)); done"]);
p.stdin.write("1\n");
for await (const line of readline.createInterface({ input: p.stdout })) { console.log(line); line > 10 ? p.stdin.end() : p.stdin.write(line + "\n") }'
#> 2
#> 4
#> 8
#> 16

### much data passes both ways, and from one child to the next
node -e '
const input = "é line\n".repeat(1e5);
console.log(child_process.execSync("cat", { input, encoding: "utf8" }) === input);
const a = child_process.spawn("seq", ["100000"]), b = child_process.spawn("wc", ["-l"], { stdio: ["pipe", "inherit", "inherit"] });
a.stdout.pipe(b.stdin)'
#> true
#> 100000

### children run side by side
mkfifo f
node --input-type=module -e '
const exec = util.promisify(child_process.exec);
console.log(await Promise.all([exec("cat f"), exec("echo hi > f")]));
await exec("echo no >&2; exit 2").catch((e) => console.log(e.code, e.message, e.stderr))'
#> [ { stdout: 'hi\n', stderr: '' }, { stdout: '', stderr: '' } ]
#> 2 Command failed: echo no >&2; exit 2
#> no
#>  no
#>

### a child is ended by kill, a timeout or too much output
node -e '
const { spawn, spawnSync, exec } = child_process;
let r = spawnSync("sleep", ["9"], { timeout: 20 }); console.log(r.error.code, r.status, r.signal);
r = spawnSync("sh", ["-c", "kill -9 $$"]); console.log(r.status, r.signal);
console.log(spawnSync("yes", { maxBuffer: 10 }).error.code);
const p = spawn("sleep", ["9"]); p.kill("SIGKILL");
p.on("close", (code, signal) => {
  console.log(code, signal, p.killed);
  exec("exec sleep 9", { timeout: 20 }, (e) => {
    console.log(e.killed, e.signal);
    exec("seq 100000", { maxBuffer: 4 }, (e, out) => console.log(e.code, JSON.stringify(out)));
  });
})'
#> ETIMEDOUT null SIGTERM
#> null SIGKILL
#> ENOBUFS
#> null SIGKILL true
#> true SIGTERM
#> ERR_CHILD_PROCESS_STDIO_MAXBUFFER "1\n2\n"

### a child that does not read its input does not end the script
node -e '
const p = child_process.spawn("true");
p.stdin.on("error", () => {}); p.stdin.end(Buffer.alloc(2 ** 20)); p.on("close", (code) => console.log(code))'
#> 0

### standard input is read while a child runs
seq 3 | node -e 'const p = child_process.spawn("tac"); process.stdin.pipe(p.stdin); p.stdout.pipe(process.stdout)'
#> 3
#> 2
#> 1

### a child writes to a file that the script opened
node -e 'child_process.spawn("echo", ["hi"], { stdio: ["ignore", fs.openSync("log", "w"), "ignore"] }).on("exit", () => console.log(fs.readFileSync("log", "utf8")))'
#> hi
#>
