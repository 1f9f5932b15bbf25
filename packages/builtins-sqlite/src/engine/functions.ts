// SQL functions that belong to the sqlite3 program, and not to the library.
import { Failure, TextCache, toUnicode } from "@sandshell/bashkit-base";
import { CallError } from "@sandshell/bashkit-guest/worker";
import { TRANSIENT, Type } from "./api.ts";
import { attempt } from "./attempt.ts";
import type { Engine, SqliteGuest } from "./engine.ts";

const UTF8 = 1;
const DETERMINISTIC = 0x800;
/** Not from a trigger or a view, which a stranger's database could hold. */
const DIRECT_ONLY = 0x80000;

/** Takes byte strings, and gives an integer, a blob or NULL. With a NULL argument it is not called. */
type SqlFunction = (...args: string[]) => number | string | undefined;

export function addFunctions(engine: Engine, database: number): void {
  const { api, guest } = engine;
  function add(name: string, flags: number, body: SqlFunction): void {
    const call = (context: number, count: number, argv: number): void => {
      const values = Array.from({ length: count }, (_, index) => engine.int(argv + 4 * index));
      if (values.some((value) => api.sqlite3_value_type(value) === Type.NULL)) return;
      try {
        const result = body(
          ...values.map((it) => engine.bytes(api.sqlite3_value_blob(it), api.sqlite3_value_bytes(it))),
        );
        if (typeof result === "number") api.sqlite3_result_int(context, result);
        else if (result !== undefined)
          engine.withText(result, (blob) => api.sqlite3_result_blob(context, blob, result.length, TRANSIENT));
      } catch (thrown) {
        if (!(thrown instanceof Failure)) throw thrown;
        engine.withText(thrown.message, (message) => api.sqlite3_result_error(context, message, -1));
      }
    };
    const callback = engine.callback("iii:", call);
    engine.withText(name, (it) =>
      api.sqlite3_create_function(database, it, body.length, UTF8 | flags, 0, callback, 0, 0),
    );
  }
  const patterns = new TextCache(compile);
  add("regexp", DETERMINISTIC, (pattern, text) => Number(patterns.get(pattern).test(toUnicode(text))));
  const caseless = new TextCache((pattern) => new RegExp(compile(pattern), "isu"));
  add("regexpi", DETERMINISTIC, (pattern, text) => Number(caseless.get(pattern).test(toUnicode(text))));
  add("readfile", DIRECT_ONLY, (path) => readFile(guest, path));
  add("writefile", DIRECT_ONLY, (path, data) => writeFile(guest, path, data));
}

/** The native engine will do, since the worker can be stopped inside it. */
function compile(pattern: string): RegExp {
  const strict = toUnicode(pattern)
    .replace(/\\([^\w])/gsu, (_, char: string) => `\\u{${char.codePointAt(0)!.toString(16)}}`)
    .replace(/(?<!\\u)\{,/g, "{0,");
  try {
    return new RegExp(strict, "su");
  } catch {
    throw new Failure(`invalid regular expression: ${pattern}`);
  }
}

function withFile<T>({ system }: SqliteGuest, path: string, write: boolean, use: (descriptor: number) => T): T {
  const descriptor = system.open(path, { read: !write, write, create: write, truncate: write });
  try {
    return use(descriptor);
  } finally {
    system.close(descriptor);
  }
}

function readFile(guest: SqliteGuest, path: string): string | undefined {
  const readAll = (descriptor: number): string => {
    for (let data = ""; data.length <= guest.input.longestText;) {
      const more = guest.system.read(descriptor, guest.input.longestText);
      if (more === "") return data;
      data += more;
    }
    throw new Failure("string or blob too big");
  };
  return attempt(() => withFile(guest, path, false, readAll));
}

function writeFile(guest: SqliteGuest, path: string, data: string): number {
  try {
    withFile(guest, path, true, (descriptor) => guest.system.write(descriptor, data));
    return data.length;
  } catch (thrown) {
    throw thrown instanceof CallError ? new Failure(`failed to write file: ${path}: ${thrown.message}`) : thrown;
  }
}
