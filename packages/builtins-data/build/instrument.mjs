// Turns the stock jq into one that its host can meter, pause and stop. The edits are made on the text form.
import binaryen from "binaryen";
import { ADDRESSES, FUNCTIONS, IMPORTS } from "./symbols.mjs";

const { MutableGlobals, SignExt, BulkMemory, BulkMemoryOpt, NontrappingFPToInt } = binaryen.Features;
const FEATURES = MutableGlobals | SignExt | BulkMemory | BulkMemoryOpt | NontrappingFPToInt;

/** The imports in which jq may be suspended. */
const WAITING = ["refuel", "close", "openat", "read", "readlinkat", "stat", "lstat", "fstat", "fstatat"];

/**
 * Hot functions that make at most a pass or two over one value. They and all that they call burn fuel but never pause,
 * which keeps them out of Asyncify.
 */
const BRIEF = `jv_free jv_number_value jvp_number_cmp jv_object_get jv_object_set jv_array_set jv_string_sized
  jv_string_concat jv_string_append_buf stack_push stack_save stack_restore frame_push frame_pop scan
  memchr memcmp memcpy strcmp strlen fprintf fputc stdio_write sn_write pop_arg_long_double fmt_fp`.split(/\s+/);

/** Their loops have a small fixed bound, so they are left as they are. */
const UNMETERED = ["malloc", "free"];

const PAGES = { initial: 32, maximum: 32_768 };
/** Room for the frames of brief functions, which do not check the stack. */
const STACK_MARGIN = 65_536;

const DECLARATIONS = `
 (import "host" "refuel" (func $refuel))
 (import "host" "stack_overflow" (func $stack_overflow))
 (import "host" "memory_exhausted" (func $memory_exhausted))
 (import "host" "strftime" (func $strftime (param i32 i32 i32 i32) (result i32)))
 (import "host" "note_source" (func $note_source (param i32 i32)))
 (import "host" "library" (func $library (result i32)))
 (global $fuel (export "fuel") (mut i32) (i32.const 0))
 (global $bulk_size (mut i32) (i32.const 0))
 (global $library_size (export "librarySize") (mut i32) (i32.const ${ADDRESSES.librarySize}))
 (global $libraryAddress (export "libraryAddress") i32 (i32.const ${ADDRESSES.library}))
 (global $stackEnd (export "stackEnd") i32 (i32.const ${ADDRESSES.stackEnd}))
 (global $stackStart (export "stackStart") i32 (i32.const ${ADDRESSES.stackStart}))
 (export "stackPointer" (global $global$0))
 (export "memory" (memory $0))
 (export "start" (func $${FUNCTIONS.start}))
 (export "main" (func $${FUNCTIONS.main}))
 (export "malloc" (func $${FUNCTIONS.malloc}))
`;

const burn = (amount) => `(global.set $fuel (i32.sub (global.get $fuel) ${amount}))`;
const TICK = burn("(i32.const 1)");
const CHECKPOINT = `${TICK} (if (i32.lt_s (global.get $fuel) (i32.const 0)) (then (call $refuel)))`;
const STACK_CHECK = `(if (i32.lt_u (global.get $global$0) (i32.const ${ADDRESSES.stackEnd + STACK_MARGIN}))
  (then (call $stack_overflow) (unreachable)))`;

const SIGNATURE = /^ \(func .*\n(?: {2}\(local .*\n)*/;
const LOOP_HEAD = /\(loop .*\n/g;
/** The last operand of a bulk operation, found by its indentation. It is the size. */
const BULK_SIZE = /^( +)(\(memory\.(?:copy|fill)\n(?:\1 .*\n)*)(\1 \(.*\n(?:\1 [ )].*\n)*)(?=\1\))/gm;

const idOf = (name) => String(FUNCTIONS[name]);
const atEntry = (text, code) => text.replace(SIGNATURE, (signature) => `${signature}${code}\n`);
const withBody = (text, code) => `${SIGNATURE.exec(text)[0]}${code})\n`;

export function instrument(stock) {
  const { header, functions } = disassemble(stock);
  connectHost(functions);
  const pausable = addMetering(functions);
  const module = binaryen.parseText(
    `${rewriteHeader(header)}${[...functions.values()].join("")})`.replace(/^ +/gm, ""),
  );
  module.setFeatures(FEATURES);
  binaryen.setOptimizeLevel(1);
  binaryen.setShrinkLevel(0);
  binaryen.setPassArgument("asyncify-imports", WAITING.map((name) => `host.${name}`).join());
  binaryen.setPassArgument("asyncify-removelist", [...functions.keys()].filter((id) => !pausable.has(id)).join());
  module.runPasses(["asyncify"]);

  return module.emitBinary();
}

function disassemble(wasm) {
  const module = binaryen.readBinary(wasm);
  const [header, ...bodies] = module
    .emitText()
    .replace(/\)\n$/, "")
    .split(/^(?= \(func )/m);
  return { header, functions: new Map(bodies.map((text) => [/\d+/.exec(text)[0], text])) };
}

function rewriteHeader(header) {
  return header
    .replace(/\(import "a" "\w" (?=\(func \$fimport\$(\d+))/g, (_, index) => `(import "host" "${IMPORTS[index]}" `)
    .replace(/^ \(export .*\n/gm, "")
    .replace(/\(memory \$0 .*/, `(memory $0 ${PAGES.initial} ${PAGES.maximum})`)
    .replace(/^(?= \(global )/m, () => DECLARATIONS);
}

/** Hands the host what the stock build keeps to itself. */
function connectHost(functions) {
  const edit = (name, change) => functions.set(idOf(name), change(functions.get(idOf(name))));
  edit("memory_exhausted", (text) => withBody(text, "(call $memory_exhausted)"));
  // musl's strftime lacks glibc's conversions and the names of zones.
  edit("strftime", (text) =>
    withBody(text, "(call $strftime (local.get $0) (local.get $1) (local.get $2) (local.get $3))"),
  );
  // The host sees each source that jq compiles, and then supplies only the builtins that those can reach.
  edit("locfile_init", (text) => atEntry(text, "(call $note_source (local.get $2) (local.get $3))"));
  edit("load_program", (text) =>
    text
      .replace(`(i32.const ${ADDRESSES.library})`, "(call $library)")
      .replace(`(i32.const ${ADDRESSES.librarySize})`, "(global.get $library_size)"),
  );
}

/** Makes every loop, recursion and bulk copy burn fuel. Returns the functions that may pause. */
function addMetering(functions) {
  const calls = new Map(Array.from(functions, ([id, text]) => [id, calleesOf(text)]));
  const brief = reachable(BRIEF.map(idOf), calls);
  const pausable = new Set([...functions.keys()].filter((id) => !brief.has(id)));
  for (const [id, stock] of functions) {
    if (UNMETERED.some((name) => idOf(name) === id)) continue;
    const toll = pausable.has(id) ? CHECKPOINT : TICK;
    const recurses = reachable(calls.get(id), calls).has(id);
    let text = stock.replace(BULK_SIZE, chargeBulk).replace(LOOP_HEAD, (head) => `${head}${toll}\n`);
    if (recurses) text = atEntry(text, toll);
    if ((recurses || pausable.has(id)) && text.includes("global.set $global$0")) text = atEntry(text, STACK_CHECK);
    functions.set(id, text);
  }
  return pausable;
}

function chargeBulk(_, indent, start, size) {
  const charge = burn("(i32.shr_u (global.get $bulk_size) (i32.const 4))");
  return `${indent}${start}(block (result i32) (global.set $bulk_size ${size}) ${charge} (global.get $bulk_size))\n`;
}

const calleesOf = (text) => new Set(Array.from(text.matchAll(/\(call \$(\d+)/g), ([, id]) => id));

function reachable(roots, calls) {
  const found = new Set(roots);
  for (const id of found) for (const callee of calls.get(id)) found.add(callee);
  return found;
}
