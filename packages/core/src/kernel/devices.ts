import { DONE, fromBytes, ready, type Task } from "@sandshell/bashkit-base";
import {
  FixedBackend,
  type FixedEntry,
  type NodeInfo,
  type Stat,
  SystemError,
  statOf,
  type Volume,
} from "@sandshell/bashkit-vfs";
import { OpenFile } from "./open-file.ts";
import type { Process } from "./process.ts";

export const MAX_DESCRIPTORS = 1024;

const DEVICE_NUMBER = 2;
const NAMES = ["null", "zero", "full", "random", "urandom", "tty"];
const STREAMS = ["stdin", "stdout", "stderr"];

const device = (path: string, target: string): FixedEntry => ({ path, kind: "device", mode: 0o666, target });

/** /dev. In /dev/fd every number is a node, whose target is that number; the opener's descriptors give it meaning. */
class DeviceBackend extends FixedBackend {
  constructor() {
    super([
      { path: "fd", kind: "directory", mode: 0o555 },
      ...NAMES.map((name) => device(name, name)),
      ...STREAMS.flatMap((name, number) => [device(name, `${number}`), device(`fd/${number}`, `${number}`)]),
    ]);
  }

  override lookup(folder: number, name: string): NodeInfo | undefined {
    if (folder === this.root().id || !/^(0|[1-9][0-9]{0,3})$/.test(name)) return super.lookup(folder, name);
    return { ...super.lookup(folder, "0")!, target: name };
  }
}

let volume: Volume | undefined;

export function deviceVolume(): Volume {
  volume ??= { backend: new DeviceBackend(), device: DEVICE_NUMBER, readOnly: false, system: true };
  return volume;
}

/** The descriptor that a node such as /dev/stdin or /dev/fd/63 stands for. */
export function descriptorOf({ kind, target }: NodeInfo): number | undefined {
  return kind === "device" && target !== undefined && !NAMES.includes(target) ? Number(target) : undefined;
}

export class Device extends OpenFile {
  constructor(readonly name: string) {
    super();
    if (name === "tty") throw new SystemError("ENXIO");
  }

  override read(process: Process, length: number): Task<string> {
    if (this.name === "null") return ready("");
    if (!this.name.endsWith("random")) return ready("\0".repeat(length));
    process.step(length >> 4);
    return ready(fromBytes(process.kernel.machine.random.bytes(Math.min(length, 4096))));
  }

  override write(): Task<void> {
    if (this.name === "full") throw new SystemError("ENOSPC");
    return DONE;
  }

  override stat(): Task<Stat> {
    const devices = deviceVolume();
    const backend = devices.backend as DeviceBackend;
    return ready(statOf(devices, backend.lookup(backend.root().id, this.name)!));
  }
}
