import { NODE_VERSION } from "../invocation.ts";
import { host, print } from "./host.ts";
import { inspect } from "./library/inspect.ts";
import { exit, process } from "./lifetime.ts";
import { sourceOf } from "./modules/sources.ts";

/** Node's status when the handler of uncaught errors throws too. */
const HANDLER_FAILED = 7;
const MAX_QUOTED_LENGTH = 500;

export function guarded(callback: () => void): void {
  try {
    callback();
  } catch (thrown) {
    handleUncaught(thrown);
  }
}

export function handleUncaught(error: unknown, origin = "uncaughtException"): void {
  try {
    if (process.emit("uncaughtException", error, origin)) return;
  } catch (again) {
    die(again, HANDLER_FAILED);
  }
  die(error, 1);
}

function die(error: unknown, status: number): never {
  try {
    const text = typeof error === "string" ? error : inspect(error, { depth: 5 });
    print(2, `${quote(error)}\n${text}\n\nNode.js v${NODE_VERSION}\n`);
    exit(status);
  } finally {
    host.exit(status);
  }
}

/** The first frame of a stack. */
export function placeIn(stack: unknown): { file: string; line: number; column: number } | undefined {
  const [, file, line, column] = /^ {4}at (?:[^\n(]*\()?([^\n]+):(\d+):(\d+)\)?$/m.exec(`${stack}`) ?? [];
  return file === undefined ? file : { file, line: Number(line), column: Number(column) };
}

/** The script's line that threw. */
function quote(error: unknown): string {
  const { file = "", line = 0 } = placeIn(Object(error).stack) ?? {};
  const text = sourceOf(file)?.split("\n")[line - 1];
  return text === undefined || text.length > MAX_QUOTED_LENGTH ? "" : `${file}:${line}\n${text}\n`;
}
