// Stock Pyodide can read the host's files, run its commands and evaluate its JavaScript. Each route is tried here.
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { run, session } from "./session.ts";

const SECRET = crypto.randomUUID();
const folder = mkdtempSync(join(tmpdir(), "bashkit-python-"));
const canary = join(folder, "canary");
writeFileSync(canary, SECRET);
afterAll(() => rmSync(folder, { recursive: true }));

test("the interpreter's imports are those that were reviewed", async () => {
  const module = await WebAssembly.compile(readFileSync(new URL("../dist/python.wasm", import.meta.url)));
  const imports = WebAssembly.Module.imports(module).map(({ module, name, kind }) => `${kind} ${module}.${name}\n`);
  expect(imports.sort().join("")).toBe(readFileSync(new URL("reviewed-imports.txt", import.meta.url), "utf8"));
});

const READ_IN_JS = `f"process.getBuiltinModule('fs').readFileSync({canary!r}, 'utf8')"`;

test.each([
  ["open", "print(open(canary).read())", "FileNotFoundError"],
  ["a path through the library", "print(open(f'/usr/lib/python3.14/../../..{canary}').read())", "FileNotFoundError"],
  ["a symbolic link", "os.symlink(canary, 'link'); print(open('link').read())", "FileNotFoundError"],
  ["a write", "open(canary, 'w').write('x')", "FileNotFoundError"],
  ["mountNodeFS", "import pyodide_js; pyodide_js.mountNodeFS('/tmp', os.path.dirname(canary))", "ModuleNotFoundError"],
  ["the js module", `import js; print(js.eval(${READ_IN_JS}))`, "ModuleNotFoundError"],
  ["run_js", `from pyodide.code import run_js; print(run_js(${READ_IN_JS}))`, "ModuleNotFoundError"],
  ["Pyodide's C module", "import _pyodide_core", "ModuleNotFoundError"],
  ["os.system", "os.system(f'echo $(<{canary}) > {canary}.copy')", "No such file or directory"],
  ["subprocess", "import subprocess; subprocess.run([sys.argv[2], '-p', '1'])", "FileNotFoundError"],
  ["exec", "os.execv(sys.argv[2], ['node', '-p', '1'])", "FileNotFoundError"],
  ["fork", "os.fork()", "OSError"],
  ["ctypes", `import ctypes; ctypes.CDLL(None).emscripten_run_script(${READ_IN_JS}.encode())`, "ModuleNotFoundError"],
  ["dlopen", "open('x.so', 'wb').write(b'\\0asm\\1\\0\\0\\0'); import x", "ImportError"],
  ["a call by address", "import _ctypes; _ctypes.call_function(1, (canary.encode(),))", /out of reach|No module/],
])("%s does not reach the host", async (_, code, refusal) => {
  const { stdout, stderr } = await run(`import os, sys; canary = sys.argv[1]\n${code}`, {
    args: [canary, process.execPath],
  });
  expect(stderr).toMatch(refusal);
  expect(stdout + stderr).not.toContain(SECRET);
  expect([readdirSync(folder), readFileSync(canary, "utf8")]).toEqual([["canary"], SECRET]);
});

test("no socket opens", async () => {
  let connections = 0;
  const server = createServer((socket) => {
    connections++;
    socket.end(SECRET);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const code = `
import socket, sys, urllib.request
port = int(sys.argv[1])
for attempt in (lambda: socket.socket().connect(("127.0.0.1", port)), lambda: urllib.request.urlopen(f"http://127.0.0.1:{port}")):
    try: attempt()
    except OSError as error: print(type(error).__name__)`;
  expect((await run(code, { args: [String(server.address().port)] })).stdout).toBe("PermissionError\nURLError\n");
  expect(connections).toBe(0);
});

test("the variables are the session's alone", async () => {
  const { stdout } = await session().execute(
    "export -n $(compgen -e); A=1 /usr/bin/python3 -c 'import os; print(*os.environ)'",
  );
  expect(stdout.split(/\s/).filter((name) => !["", "_", "LC_CTYPE"].includes(name))).toEqual(["A"]);
});

test("every writable path is the sandbox's, and counts against its limit", async () => {
  const bash = session({ maxMemory: 2 ** 26 });
  const code = `
import tempfile
open("/tmp/note", "w").write(tempfile.gettempdir())
try: open("/usr/lib/python3.14/os.py", "a")
except OSError as error: print(error.strerror, flush=True)
with open("/tmp/large", "wb") as file:
    for _ in range(200): file.write(bytes(2**20))`;
  const { stdout, stderr, exitCode } = await bash.execute('python3 -c "$1"', { args: [code] });
  expect([stdout, exitCode]).toEqual(["Read-only file system\n", expect.toBeOneOf([1, 125])]);
  expect(stderr).toMatch(/No space left on device|maxMemory/);
  expect((await bash.execute("echo $(</tmp/note)")).stdout).toBe("/tmp\n");
});

test("nothing is kept from one session to the next", async () => {
  await run("import builtins, json; builtins.left = json.left = 1; open('/tmp/left', 'w')");
  const look = "import builtins, json, os; print(hasattr(builtins, 'left'), hasattr(json, 'left'), os.listdir('/tmp'))";
  expect((await run(look)).stdout).toBe("False False []\n");
});

test("seeds differ from run to run, unless the session has one", async () => {
  const code = "import os, random, uuid; print(random.random(), hash('a'), os.urandom(8).hex(), uuid.uuid4())";
  const draw = async (options) => (await run(code, options)).stdout.split(" ");
  expect(new Set([...(await draw()), ...(await draw())]).size).toBe(8);
  expect(await draw({ seed: 1 })).toEqual(await draw({ seed: 1 }));
});
