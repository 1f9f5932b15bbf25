// Makes every loop, recursion and bulk copy burn fuel, and guards the stack.
import { LAYOUT } from "./symbols.mjs";
import { atEntry, callGraph, idOf, reachable } from "./wat.mjs";

/**
 * Hot functions that make at most a pass or two over one value. They and all that they call burn fuel but never pause,
 * which keeps them out of Asyncify. The last line has what they reach through pointers.
 */
const BRIEF = `jv_free jv_number_value jvp_number_cmp jv_object_get jv_object_set jv_array_set jv_string_sized
  jv_string_concat jv_string_append_buf stack_push stack_save stack_restore frame_push frame_pop parse_input
  memchr memcmp memcpy strcmp strlen fprintf fputc
  stdio_write sn_write pop_arg_long_double fmt_fp`.split(/\s+/);

/** Their loops have a small fixed bound. */
const UNMETERED = ["malloc", "free"].map(idOf);

const burn = (amount) => `(global.set $fuel (i32.sub (global.get $fuel) ${amount}))`;
const TICK = burn("(i32.const 1)");
const CHECKPOINT = `${TICK} (if (i32.lt_s (global.get $fuel) (i32.const 0)) (then (call $host_refuel)))`;
const STACK_CHECK = `(if (i32.lt_u (global.get $global$0) (i32.load (i32.const ${LAYOUT.stackLimit})))
  (then (call $host_stack_overflow)))`;

const LOOP_HEAD = /\(loop .*\n/g;
/** A bulk operation, up to its last operand, which is the size. Indentation tells where each operand starts. */
const BULK_OPERATION = /^( +)(\(memory\.(?:copy|fill)\n(?:\1 .*\n)*)(\1 \(.*\n(?:\1 [ )].*\n)*)(?=\1\))/gm;

/** Returns the ids of the functions that never pause. */
export function addMetering(functions) {
  const graph = callGraph(functions);
  const brief = reachable(BRIEF.map(idOf), graph);
  for (const [id, stock] of functions) {
    if (UNMETERED.includes(id)) continue;
    const toll = brief.has(id) ? TICK : CHECKPOINT;
    const recurses = reachable(graph.get(id), graph).has(id);
    let body = stock.replace(BULK_OPERATION, chargeBulk).replace(LOOP_HEAD, (head) => `${head}${toll}\n`);
    if (recurses) body = atEntry(body, toll);
    if ((recurses || !brief.has(id)) && body.includes("global.set $global$0")) body = atEntry(body, STACK_CHECK);
    functions.set(id, body);
  }
  return brief;
}

function chargeBulk(_operation, indent, start, size) {
  const charge = burn("(i32.shr_u (global.get $bulk_size) (i32.const 4))");
  return `${indent}${start}(block (result i32) (global.set $bulk_size ${size}) ${charge} (global.get $bulk_size))\n`;
}
