// Everything that a script can ask for, and the answering of it. Requests are the script's own words: trust none.
import { displayWidth, fromUnicode, type TimeZone, timeZone, toBytes, toUnicode } from "@sandshell/bashkit-base";
import { CallError, type Guest } from "@sandshell/bashkit-guest/worker";
import type { Reply } from "../engine/contract.ts";
import type { EngineHost } from "../engine/engine.ts";
import type { Invocation } from "../invocation.ts";
import type { ProcessCalls } from "../process-calls.ts";
import { childServices } from "./children.ts";
import { Exit } from "./exit.ts";
import { fileServices } from "./files.ts";
import { intlServices } from "./intl.ts";
import { dataServices, stripTypes } from "./node.ts";
import { OutputBuffer } from "./output.ts";
import { word } from "./system.ts";
import { urlServices } from "./urls.ts";

export type Services = ReturnType<Sandbox["allServices"]>;

export class Sandbox implements EngineHost {
  private readonly output: OutputBuffer;
  private readonly services: Map<string, (...args: unknown[]) => unknown>;
  private readonly started: number;
  private zoneName: string | undefined;
  private zone: TimeZone;

  constructor(private readonly guest: Guest<Invocation, ProcessCalls>) {
    this.output = new OutputBuffer(guest.system);
    this.services = new Map(Object.entries(this.allServices())) as typeof this.services;
    this.started = guest.monotonic();
    this.zone = timeZone(undefined);
  }

  ask(request: string, bytes: Uint8Array | undefined): string | Uint8Array {
    try {
      const [name, ...args] = JSON.parse(request) as [string, ...unknown[]];
      const value = this.services.get(name)!(...args.map((arg) => arg ?? undefined), ...(bytes ? [bytes] : []));
      return value instanceof Uint8Array ? value : JSON.stringify({ value } satisfies Reply);
    } catch (thrown) {
      if (thrown instanceof Exit) throw thrown;
      const { name = "Error", message, code } = thrown as NodeJS.ErrnoException;
      const error = { name, message: thrown instanceof CallError ? toUnicode(message) : message, code };
      return JSON.stringify({ error } satisfies Reply);
    }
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
    const { guest, output } = this;
    const { system } = output;
    return {
      ...fileServices(system),
      ...childServices(system),
      ...intlServices(() => this.zoneName),
      ...urlServices,
      ...dataServices(system),
      stripTypes,
      widthOf: (text: string): number => displayWidth(fromUnicode(text)),
      print: (descriptor: number, data: string | Uint8Array): void => output.write(Number(descriptor), data),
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
      /** Throws the error that V8 has for this text, whose words scripts print. */
      checkJson: (text: string): void => void JSON.parse(text),
      callFunction: (name: string, args: string): string => {
        output.flush();
        return toUnicode(guest.callFunction(word(name), word(args)));
      },
      exit: (status: number): never => {
        output.flush();
        throw new Exit(status & 0xff);
      },
    };
  }
}
