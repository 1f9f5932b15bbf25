// Writes dist/node.wasm: QuickJS, with the memory that it has once the realm is loaded. So a run parses only its script.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { boot } from "./boot.mjs";
import { bundleRealm } from "./realm.mjs";
import { EXPORTS, IMPORTS, STOCK_SHA256 } from "./symbols.mjs";

const BLOCK = 4096;

const stock = readFileSync(new URL(import.meta.resolve("@jitl/quickjs-ng-wasmfile-release-sync/wasm")));
if (createHash("sha256").update(stock).digest("hex") !== STOCK_SHA256)
  throw new Error("QuickJS is not the build that symbols.mjs describes");

mkdirSync("dist", { recursive: true });
const wasm = binaryen.readBinary(stock);
wasm.setFeatures(binaryen.Features.BulkMemory | binaryen.Features.BulkMemoryOpt);
const tracker = addRejectionTracker();
rename();
const { memory, roots } = await boot(wasm.emitBinary(), await bundleRealm(), tracker);
save(memory);
wasm.addCustomSection("roots", Buffer.from(JSON.stringify(roots)));
writeFileSync("dist/node.wasm", wasm.emitBinary());

/** Without it, an async function that throws would fail in silence. Gives the function's pointer. */
function addRejectionTracker() {
  const { i32, i64, none } = binaryen;
  const table = wasm.getTableByIndex(0);
  const index = binaryen.Table.getInitial(table);
  wasm.addFunctionImport("tracker", "host", "trackRejection", binaryen.createType([i32, i64, i64, i32, i32]), none);
  binaryen.Table.setInitial(table, index + 1);
  wasm.addActiveElementSegment(binaryen.Table.getName(table), "tracker", ["tracker"], wasm.i32.const(index));
  return index;
}

function rename() {
  for (let at = 0; at < wasm.getNumFunctions(); at++) {
    const { name, module, base, params, results } = binaryen.getFunctionInfo(wasm.getFunctionByIndex(at));
    if (module !== "a") continue;
    const ours = Object.keys(IMPORTS).find((key) => IMPORTS[key].includes(base));
    wasm.addFunctionImport(name, "host", ours, params, results);
  }
  wasm.addMemoryImport("mimport$0", "host", "memory");
  for (const [ours, theirs] of Object.entries(EXPORTS)) {
    wasm.addFunctionExport(binaryen.getExportInfo(wasm.getExport(theirs)).value, ours);
    wasm.removeExport(theirs);
  }
}

/** Each block that is not empty becomes a data segment, in place of the stock ones. */
function save(memory) {
  const segments = [];
  for (let at = 0; at < memory.length; at += BLOCK) {
    const data = memory.subarray(at, at + BLOCK);
    if (data.some(Boolean)) segments.push({ name: `saved${at}`, offset: wasm.i32.const(at), data });
  }
  const { initial, max } = wasm.getMemoryInfo();
  wasm.setMemory(initial, max, null, segments, false, false, "mimport$0");
  wasm.addMemoryImport("mimport$0", "host", "memory");
  // The stock start function would clear the C variables again.
  wasm.setStart(wasm.addFunction("started", binaryen.none, binaryen.none, [], wasm.nop()));
}
