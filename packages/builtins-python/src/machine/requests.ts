// Answers `library/_sandbox/host.py`. A script can write to the channel too, so every value is checked.
import { timeZone, toBytes } from "@sandshell/bashkit-base";
import type { Child } from "@sandshell/bashkit-guest";
import { CallError } from "@sandshell/bashkit-guest/worker";
import { seasonsOf } from "./calendar-calls.ts";
import type { Machine } from "./machine.ts";
import { fail } from "./system-call.ts";
import { zoneHistory } from "./zone-history.ts";

const MAX_ITEMS = 100_000;
const LOCK = { SH: 1, NB: 4, UN: 8 };

const text = (value: unknown): string =>
  typeof value === "string" && !/[^\x01-\xff]/.test(value) ? value : fail("EINVAL");
const integer = (value: unknown): number => (Number.isSafeInteger(value) ? (value as number) : fail("EINVAL"));
const seconds = (value: unknown): number =>
  typeof value === "number" && value >= 0 && value < 2 ** 31 ? value : fail("EINVAL");
const optional = <T>(value: unknown, check: (value: unknown) => T): T | undefined =>
  value === undefined ? value : check(value);

function list<T>(value: unknown, check: (item: unknown) => T): T[] {
  if (!Array.isArray(value)) fail("EINVAL");
  return value.length > MAX_ITEMS ? fail("E2BIG") : value.map(check);
}

const pairs = <T>(value: unknown, check: (item: unknown) => T): [T, T][] =>
  list(value, (pair) => [check(Object(pair)[0]), check(Object(pair)[1])]);

function childOf({ argv, env, descriptors, cwd, umask, leadsGroup }: Record<string, unknown>): Child {
  const [name = fail("EINVAL"), ...args] = list(argv, text);
  return {
    argv: [name, ...args],
    env: pairs(env, text),
    descriptors: pairs(descriptors, integer),
    cwd: optional(cwd, text),
    umask: optional(umask, integer),
    leadsGroup: leadsGroup === true,
  };
}

function perform(machine: Machine, [request, first, second]: unknown[]): unknown {
  const { guest, system, heap, descriptors } = machine;
  switch (request) {
    case "function":
      return guest.callFunction(text(first), text(second));
    case "spawn":
      return system.spawn(childOf(Object(first)));
    case "inheritable":
      return descriptors.inheritable;
    case "wait":
      return system.wait(integer(first), second === true) ?? fail("ECHILD");
    case "kill":
      return system.kill(integer(first), integer(second));
    case "flock": {
      const operation = integer(second);
      const how = operation & LOCK.UN ? "unlock" : operation & LOCK.SH ? "shared" : "exclusive";
      return system.flock(integer(first), how, !(operation & LOCK.NB)) || fail("EAGAIN");
    }
    case "dispose":
      if (second === "catch") heap.setInts(heap.exports.Py_EMSCRIPTEN_SIGNAL_HANDLING.value, 1);
      return system.dispose(integer(first), second === "catch" || second === "ignore" ? second : undefined);
    case "pause":
      return system.pause();
    case "alarm":
      return system.alarm();
    case "setAlarm":
      return system.setAlarm(seconds(first), seconds(second));
    case "user":
      return [guest.input.username, guest.input.home];
    case "memory":
      return heap.exports.memory.buffer.byteLength;
    case "link":
      return system.link(text(first), text(second));
    case "mkfifo":
      return system.mkfifo(text(first), integer(second) & 0o7777);
    case "setZone":
      machine.zone = timeZone(optional(first, text));
      return seasonsOf(machine);
    case "zoneHistory":
      return zoneHistory(text(first));
    case "zoneNames":
      return Intl.supportedValuesOf("timeZone");
    default:
      return fail("ENOSYS");
  }
}

/** The reply has one byte in each character, as its strings do, so it is read as Latin-1. */
export function answerRequest(machine: Machine, request: string): Uint8Array {
  try {
    return toBytes(JSON.stringify({ value: perform(machine, JSON.parse(request)) }));
  } catch (thrown) {
    if (thrown instanceof CallError && !thrown.code) return toBytes(JSON.stringify({ message: thrown.message }));
    if (thrown instanceof SyntaxError || thrown instanceof TypeError) fail("EINVAL");
    throw thrown;
  }
}
