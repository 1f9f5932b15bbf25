// A table holds only WebAssembly's functions. A module that imports a function and exports it again makes it one.

const VALUE_TYPES: Readonly<Record<string, number>> = { i: 0x7f, j: 0x7e };
const PREAMBLE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const NAME = [1, "f".charCodeAt(0)];

const adapters = new Map<string, WebAssembly.Module>();

/** The parameters, a colon and the result: `i` is an int or a pointer, and `j` a 64-bit integer. */
export type Signature = `${string}:${"i" | ""}`;

// biome-ignore lint/suspicious/noExplicitAny: the signature says what C passes
export type Callback = (...args: any[]) => unknown;

function adapterFor(signature: Signature): WebAssembly.Module {
  const types = signature.split(":").flatMap((list) => [list.length, ...[...list].map((type) => VALUE_TYPES[type]!)]);
  const section = (id: number, entry: number[]): number[] => [id, entry.length + 1, 1, ...entry];
  const sections = [section(1, [0x60, ...types]), section(2, [...NAME, ...NAME, 0, 0]), section(7, [...NAME, 0, 0])];
  return new WebAssembly.Module(Uint8Array.from([...PREAMBLE, ...sections.flat()]));
}

/** Gives a C function pointer. */
export function addCallback(table: WebAssembly.Table, signature: Signature, f: Callback): number {
  if (!adapters.has(signature)) adapters.set(signature, adapterFor(signature));
  const pointer = table.grow(1);
  table.set(pointer, new WebAssembly.Instance(adapters.get(signature)!, { f: { f } }).exports.f);
  return pointer;
}
