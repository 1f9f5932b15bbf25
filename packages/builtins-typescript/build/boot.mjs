import { build } from "esbuild";
import { REJECTION_TRACKER_OFFSET } from "./symbols.mjs";

/** About 12,000 calls deep, as in Node. */
const STACK_BYTES = 2 * 2 ** 20;
const DEFAULT_INTRINSICS = 0;

/** The realm may ask for nothing while it loads, so the saved memory holds nothing of any run or of this machine. */
const NO_HOST = {
  ask(request) {
    throw new Error(`the realm asked for ${Buffer.from(request)} while loading`);
  },
  now: () => 0,
  elapsed: () => 0,
  zoneOffset: () => 0,
  tick() {},
};

/** Loads the realm's code into a new engine. Gives its memory, and the engine's `Roots`. */
export async function boot(binary, code, rejectionTracker) {
  const { Engine, newMemory, HOOKS, NATIVES } = await importEngine();
  const memory = newMemory();
  const engine = new Engine(new WebAssembly.Module(binary), memory, NO_HOST);
  const firstSize = memory.buffer.byteLength;
  const { qjs } = engine;
  qjs.initialize();
  const runtime = qjs.newRuntime();
  const context = qjs.newContext(runtime, DEFAULT_INTRINSICS);
  engine.roots = { runtime, context, scratch: qjs.malloc(32) };
  qjs.setMaxStackSize(runtime, STACK_BYTES);

  const text = (string) => engine.allocateText(string);
  const checked = (result) => {
    const thrown = qjs.takeException(context, result);
    if (thrown) throw new Error(`the realm does not load: ${engine.stringOf(thrown)}`);
    return result;
  };
  const source = `((${NATIVES}) => { const natives = { ${NATIVES} }; return (() => { "use strict"; ${code}
    return [${HOOKS.map((name) => `realm.${name}`)}]; })(); })`;
  const load = checked(qjs.eval(context, text(source), Buffer.byteLength(source), text("node:internal"), 0, 0));
  const natives = NATIVES.map((name, id) => qjs.newFunction(context, text(name), 0, 0, id));
  const args = qjs.malloc(4 * natives.length);
  new Uint32Array(memory.buffer, args).set(natives);
  const list = checked(qjs.call(context, load, qjs.getUndefined(), natives.length, args));
  const hooks = Object.fromEntries(HOOKS.map((name, at) => [name, qjs.getElement(context, list, at)]));

  qjs.enableInterruptHandler(runtime);
  qjs.enableModuleLoader(runtime, 1);
  new DataView(memory.buffer).setUint32(runtime + REJECTION_TRACKER_OFFSET, rejectionTracker, true);
  if (memory.buffer.byteLength > firstSize) throw new Error("the realm has outgrown the engine's first memory");
  return { memory: new Uint8Array(memory.buffer), roots: { ...engine.roots, hooks } };
}

async function importEngine() {
  const contents = 'export * from "./engine.ts"; export * from "./contract.ts";';
  const stdin = { contents, resolveDir: "src/engine" };
  const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
