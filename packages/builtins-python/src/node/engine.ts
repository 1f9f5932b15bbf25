/** All that runs share. No script can change either part. */
export interface Engine {
  readonly module: WebAssembly.Module;
  readonly library: SharedArrayBuffer;
}

let engine: Promise<Engine> | undefined;

/** The host keeps it, so that the code which V8 has optimised outlasts any one worker. */
export function loadEngine(): Promise<Engine> {
  engine ??= load().catch((error) => {
    engine = undefined;
    throw error;
  });
  return engine;
}

async function load(): Promise<Engine> {
  const { readFile } = process.getBuiltinModule("node:fs/promises");
  const read = (name: string): Promise<Uint8Array<ArrayBuffer>> => readFile(new URL(name, import.meta.url));
  const [module, packed] = await Promise.all([read("python.wasm").then(WebAssembly.compile), read("library.bin")]);
  const library = new SharedArrayBuffer(packed.length);
  new Uint8Array(library).set(packed);
  return { module, library };
}
