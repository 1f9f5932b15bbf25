// Turns the stock jq into one that its host can meter, pause and stop.
import { readFileSync } from "node:fs";
import binaryen from "binaryen";
import { addMetering } from "./metering.mjs";
import { IMPORTS, LAYOUT } from "./symbols.mjs";
import { atEntry, disassemble, idOf, resolveNames, split } from "./wat.mjs";

const { MutableGlobals, SignExt, BulkMemory, BulkMemoryOpt, NontrappingFPToInt } = binaryen.Features;
const FEATURES = MutableGlobals | SignExt | BulkMemory | BulkMemoryOpt | NontrappingFPToInt;

/** The imports in which jq may be suspended. */
const WAITING = ["refuel", "openat", "read", "close", "readlinkat", "stat", "lstat", "fstat", "fstatat"];

const PAGES = { initial: 32, maximum: 32_768 };

const DECLARATIONS = `
 (import "host" "refuel" (func $host_refuel))
 (import "host" "stack_overflow" (func $host_stack_overflow))
 (import "host" "memory_exhausted" (func $host_memory_exhausted))
 (import "host" "strftime" (func $host_strftime (param i32 i32 i32 i32) (result i32)))
 (import "host" "note_source" (func $host_note_source (param i32 i32)))
 (import "host" "library" (func $host_library (result i32)))
 (global $fuel (export "fuel") (mut i32) (i32.const 0))
 (global $library_size (export "librarySize") (mut i32) (i32.const 0))
 (global $bulk_size (mut i32) (i32.const 0))
 (export "stackPointer" (global $global$0))
 (export "memory" (memory $0))
 (export "start" (func $start))
 (export "main" (func $main))
 (export "malloc" (func $malloc))
`;

/** Most values own no memory, as their top bit tells, or share it. */
const FREE_SHORTCUT = `
 (if (i32.ge_s (i32.load8_s (local.get $0)) (i32.const 0)) (then (return)))
 (if (i32.gt_s (i32.load (i32.load offset=8 (local.get $0))) (i32.const 1))
  (then
   (i32.store (i32.load offset=8 (local.get $0)) (i32.sub (i32.load (i32.load offset=8 (local.get $0))) (i32.const 1)))
   (return)))`;

/** Every new string is checked, and most are ASCII. */
const ASCII_SHORTCUT = `
 (loop $ascii
  (if (i32.eq (local.get $0) (local.get $1)) (then (return (i32.const 1))))
  (if (i32.ge_s (i32.load8_s (local.get $0)) (i32.const 0))
   (then (local.set $0 (i32.add (local.get $0) (i32.const 1))) (br $ascii))))`;

export function instrument(stock) {
  const { header, functions } = disassemble(stock);
  patch(functions);
  const neverPausing = addMetering(functions);
  const module = binaryen.parseText(`${rewriteHeader(header)}${[...functions.values()].join("")})`);
  module.setFeatures(FEATURES);
  binaryen.setOptimizeLevel(1);
  binaryen.setShrinkLevel(0);
  binaryen.setPassArgument("asyncify-imports", WAITING.map((name) => `host.${name}`).join());
  binaryen.setPassArgument("asyncify-removelist", [...neverPausing].join());
  module.runPasses(["asyncify"]);
  return module.emitBinary();
}

function rewriteHeader(header) {
  return header
    .replace(/\(import "a" "\w" (?=\(func \$fimport\$(\d+))/g, (_, index) => `(import "host" "${IMPORTS[index]}" `)
    .replace(/^ \(export .*\n/gm, "")
    .replace(/\(memory \$0 .*/, () => `(memory $0 ${PAGES.initial} ${PAGES.maximum})`)
    .replace(/^(?= \(global )/m, () => resolveNames(DECLARATIONS));
}

function patch(functions) {
  const replacements = readFileSync(new URL("replacements.wat", import.meta.url), "utf8");
  for (const [id, body] of split(resolveNames(replacements)).functions) functions.set(id, body);

  const edit = (name, change) => functions.set(idOf(name), change(functions.get(idOf(name))));
  edit("jv_free", (body) => atEntry(body, FREE_SHORTCUT));
  edit("jvp_utf8_is_valid", (body) => atEntry(body, ASCII_SHORTCUT));
  // The host sees each source that jq compiles, and then supplies only the builtins that those can reach.
  edit("locfile_init", (body) => atEntry(body, "(call $host_note_source (local.get $2) (local.get $3))"));
  edit("load_program", takeBuiltinsFromHost);
  // The parser has to pause within the text of `fromjson`. Inputs come 4 KiB at a time, so a copy for them need not.
  const parser = idOf("jv_parser_next");
  functions.set("parse_input", functions.get(parser).replace(`(func $${parser} `, "(func $parse_input "));
  edit("next_input", (body) => body.replaceAll(`(call $${parser}\n`, "(call $parse_input\n"));
}

function takeBuiltinsFromHost(body) {
  const { library, primitives, primitiveCount } = LAYOUT;
  const table = body.indexOf(`(i32.const ${primitives.address})`);
  const before = body
    .slice(0, table)
    .replace(`(i32.const ${library.address})`, "(call $host_library)")
    .replace(`(i32.const ${library.size})`, "(global.get $library_size)");
  const after = body
    .slice(table)
    .replace(`(i32.const ${primitives.count})`, `(i32.load (i32.const ${primitiveCount}))`);
  return before + after;
}
