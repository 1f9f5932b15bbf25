// What is where in jq-wasm's build, which is stripped and minified. Imports and exports are named in its JavaScript;
// functions were told by their assertion messages and their callers. Another build needs all of this found again.
import { readFileSync } from "node:fs";

export const STOCK_SHA256 = "27d493c06601e9cbc7112ef4198ee71a0dc3e9c9a4a1754e73888841da6c450a";

/** In the module's order. */
export const IMPORTS = `assert_fail exit close write fcntl openat now read ioctl environ_get resize_heap environ_sizes
  readlinkat getcwd call_sighandler proc_exit keepalive_clear gmtime localtime mktime timegm tzset strptime seek
  fdstat random lstat fstatat stat fstat abort`.split(/\s+/);

/** Numbered as binaryen does, from the first function after the imports. */
export const FUNCTIONS = {
  jv_free: 0,
  free: 3,
  jv_mem_alloc: 5,
  jv_number_value: 8,
  jv_object_set: 17,
  malloc: 20,
  fprintf: 22,
  strcmp: 23,
  strlen: 26,
  fputc: 29,
  stack_push: 30,
  jv_object_get: 36,
  jv_array_set: 47,
  jvp_utf8_is_valid: 46,
  jv_string_sized: 49,
  memcpy: 51,
  jv_string_concat: 55,
  stack_save: 96,
  memcmp: 112,
  jv_parser_next: 133,
  jv_string_append_buf: 136,
  load_program: 199,
  memchr: 208,
  locfile_init: 236,
  next_input: 296,
  memory_exhausted: 244,
  frame_pop: 316,
  stack_restore: 317,
  strftime: 331,
  qsort: 339,
  jvp_number_cmp: 462,
  frame_push: 474,
  sn_write: 516,
  pop_arg_long_double: 517,
  fmt_fp: 518,
  stdio_write: 532,
  main: 678,
  start: 679,
};

/**
 * Addresses, which the host needs too:
 * - `library` is the text of builtin.jq, and `primitives` the table of builtins written in C;
 * - `primitiveCount` and `stackLimit` are words that jq leaves unused, in which the host says how much of that table
 *   counts, and how far the stack may go before jq asks for more;
 * - all data below `writableData` is constant, `heapEnd` is the variable of `sbrk`, and the data stops at `stackEnd`;
 * - `stackStart` is our own choice: from there the stack grows down and the heap up.
 */
export const LAYOUT = JSON.parse(readFileSync(new URL("../src/jq/layout.json", import.meta.url), "utf8"));
