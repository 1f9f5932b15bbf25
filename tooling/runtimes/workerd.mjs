import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { build } from "esbuild";
import { program } from "./programs.mjs";

/** Bundles as Wrangler does: under its conditions, with each imported wasm file as a module beside the code. */
async function bundle(main, folder) {
  const modules = [`(name = "main.js", esModule = embed "main.js")`];
  const { metafile } = await build({
    entryPoints: [main],
    outfile: join(folder, "main.js"),
    bundle: true,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    external: ["cloudflare:*"],
    loader: { ".wasm": "copy" },
    metafile: true,
    // Or the checkout's own would lead to the sources.
    tsconfigRaw: {},
  });
  const wasm = Object.keys(metafile.outputs).filter((path) => path.endsWith(".wasm"));
  return [...modules, ...wasm.map((path) => `(name = "${basename(path)}", wasm = embed "${basename(path)}")`)];
}

/**
 * Serves a Worker on loopback, given the contents of its wrangler.json. Its Durable Objects keep their data in `folder`.
 * `kill` gives it no chance to finish anything.
 */
export async function startWorkerd(folder, { main, compatibility_date, durable_objects: { bindings = [] } = {} }) {
  mkdirSync(join(folder, "storage"), { recursive: true });
  const config = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
  services = [
    (name = "storage", disk = (path = "storage", writable = true)),
    (name = "main", worker = (
      compatibilityDate = "${compatibility_date}",
      modules = [${await bundle(main, folder)}],
      bindings = [${bindings.map(({ name, class_name }) => `(name = "${name}", durableObjectNamespace = "${class_name}")`)}],
      durableObjectNamespaces = [${bindings.map(({ class_name }) => `(className = "${class_name}", uniqueKey = "${class_name}", enableSql = true)`)}],
      durableObjectStorage = (localDisk = "storage"),
    )),
  ],
);`;
  writeFileSync(join(folder, "config.capnp"), config);

  const child = spawn(await program("workerd"), ["serve", "config.capnp", "--control-fd=3"], {
    cwd: folder,
    stdio: ["ignore", "inherit", "inherit", "pipe"],
  });
  const exited = once(child, "exit");
  async function kill() {
    child.kill("SIGKILL");
    await exited;
  }
  for await (const line of createInterface(child.stdio[3])) {
    const { event, port } = JSON.parse(line);
    if (event === "listen") return { url: `http://127.0.0.1:${port}/`, kill };
  }
  throw new Error("workerd ended before it listened");
}
