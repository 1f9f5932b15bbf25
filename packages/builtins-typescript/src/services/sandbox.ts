// Everything that a script can ask for, and the answering of it. Requests are the script's own words: trust none.
import {
  displayWidth,
  fromBytes,
  fromUnicode,
  type TimeZone,
  timeZone,
  toBytes,
  toUnicode,
} from "@sandshell/bashkit-base";
import { CallError, type Guest } from "@sandshell/bashkit-guest/worker";
import { JSON_MARK, type Reply } from "../engine/contract.ts";
import type { EngineHost } from "../engine/engine.ts";
import type { Invocation } from "../invocation.ts";
import type { ProcessCalls } from "../process-calls.ts";
import { childServices } from "./children.ts";
import { diffValues } from "./diff.ts";
import { Exit } from "./exit.ts";
import { fileServices } from "./files.ts";
import { intlServices } from "./intl.ts";
import { dataServices, stripTypes } from "./node.ts";
import { OutputBuffer } from "./output.ts";
import { Room, TEXT_BYTES } from "./room.ts";
import { inPieces, word } from "./system.ts";
import { urlServices } from "./urls.ts";

export type Services = ReturnType<Sandbox["allServices"]>;

/** These get bytes as their first argument, and take room for what they make of them. */
const TAKE_BYTES = new Set<string>([
  "callFunction",
  "checkJson",
  "decode",
  "decodeText",
  "encode",
  "fromDigits",
  "hash",
  "hmac",
  "isAscii",
  "isUtf8",
  "offer",
  "print",
  "toBase64",
  "write",
  "zlib",
] satisfies (keyof Services)[]);

/** The most that any service makes of one byte of JSON: a token of TypeScript, say. */
const REQUEST_EXPANSION = 128;
/** A character as `\u0000`, in two-byte text, and a copy of that. */
const ESCAPED_BYTES = 24;

const decoder = new TextDecoder();

const marked = (reply: Reply): string => JSON_MARK + JSON.stringify(reply);

export class Sandbox implements EngineHost {
  private readonly output: OutputBuffer;
  private readonly room: Room;
  private readonly services: Map<string, (...args: unknown[]) => unknown>;
  private readonly started: number;
  private zoneName: string | undefined;
  private zone: TimeZone;

  constructor(
    private readonly guest: Guest<Invocation, ProcessCalls>,
    private readonly memory: WebAssembly.Memory,
  ) {
    this.output = new OutputBuffer(guest.system);
    this.room = new Room(guest.system);
    this.services = new Map(Object.entries(this.allServices())) as typeof this.services;
    this.started = guest.monotonic();
    this.zone = timeZone(undefined);
  }

  ask(request: Uint8Array, bytes: Uint8Array | undefined): string | Uint8Array {
    try {
      this.room.take(REQUEST_EXPANSION * request.length);
      const [name, ...args] = JSON.parse(decoder.decode(request)) as [string, ...unknown[]];
      if (TAKE_BYTES.has(name) !== (bytes !== undefined)) throw new TypeError("An argument has the wrong type");
      return this.replyOf(this.services.get(name)!(...(bytes ? [bytes] : []), ...args.map((arg) => arg ?? undefined)));
    } catch (thrown) {
      if (thrown instanceof Exit) throw thrown;
      const { name = "Error", message, code } = thrown as NodeJS.ErrnoException;
      return marked({ error: { name, message: thrown instanceof CallError ? toUnicode(message) : message, code } });
    } finally {
      this.room.clear();
    }
  }

  private replyOf(value: unknown): string | Uint8Array {
    if (value instanceof Uint8Array) return value;
    if (typeof value === "string") {
      if (!value.startsWith(JSON_MARK) && !value.includes("\0") && value.isWellFormed()) return value;
      this.room.take(ESCAPED_BYTES * value.length);
    }
    return marked({ value });
  }

  print(bytes: Uint8Array, descriptor: number): void {
    inPieces(bytes, (piece) => this.output.write(descriptor, piece));
  }

  now(): number {
    return this.guest.now();
  }

  elapsed(): number {
    return this.guest.monotonic() - this.started;
  }

  zoneOffset(seconds: number): number {
    return this.zone.at(seconds).offset;
  }

  tick(): void {
    this.output.flushIfStale();
  }

  /** A last word on standard error, if that still works. */
  complain(message: string): void {
    try {
      this.output.write(2, message);
      this.output.flush();
    } catch (thrown) {
      if (!(thrown instanceof Exit)) throw thrown;
    }
  }

  allServices() {
    const { guest, output, room } = this;
    const { system } = output;
    return {
      ...fileServices(system, room),
      ...childServices(system),
      ...intlServices(() => this.zoneName),
      ...urlServices,
      ...dataServices(system, room),
      stripTypes,
      diffValues,
      memorySize: (): number => this.memory.buffer.byteLength,
      widthOf: (text: string): number => displayWidth(fromUnicode(text)),
      print: (bytes: Uint8Array, descriptor: number): void => this.print(bytes, Number(descriptor)),
      /** Gives nothing if the time passes first, and no bytes at the end. */
      readInput: (milliseconds: number | undefined): Uint8Array | undefined => {
        const data = milliseconds === undefined ? system.read(0, 65_536) : system.readInputWithin(Number(milliseconds));
        return data === undefined ? data : toBytes(data);
      },
      sleep: (milliseconds: number): void => system.sleep(Number(milliseconds)),
      random: (count: number): Uint8Array => toBytes(system.random(Number(count))),
      setZone: (name: string | undefined): void => {
        this.zoneName = name;
        this.zone = timeZone(name);
      },
      callFunction: (args: Uint8Array, name: string): string => {
        output.flush();
        room.take(2 * args.length);
        const result = guest.callFunction(word(name), fromBytes(args));
        room.take(TEXT_BYTES * result.length);
        return toUnicode(result);
      },
      exit: (status: number): never => {
        output.flush();
        throw new Exit(status & 0xff);
      },
    };
  }
}
