import { andThen, eagerly, ready, type Task } from "@sandshell/bashkit-base";
import {
  Files,
  fileKey,
  type OpenOptions,
  type Path,
  type Place,
  type Stat,
  SystemError,
  statOf,
} from "@sandshell/bashkit-vfs";
import { Device, descriptorOf } from "./devices.ts";
import type { OpenFile } from "./open-file.ts";
import { Pipe } from "./pipe.ts";
import type { Process } from "./process.ts";
import { RegularFile } from "./regular-file.ts";

export const FOR_READING: OpenOptions = { read: true };
export const FOR_WRITING: OpenOptions = { write: true, create: true, truncate: true };
export const FOR_APPENDING: OpenOptions = { write: true, create: true, append: true };

/** The filesystem as one process sees it, where devices, FIFOs and /dev/fd come alive. */
export class ProcessFiles extends Files {
  constructor(private readonly process: Process) {
    super(process.kernel, process);
  }

  open(path: Path, options: OpenOptions): Task<OpenFile> {
    return eagerly(() => andThen(this.prepare(path, options), (place) => this.openAt(place, options)));
  }

  private openAt(place: Place, options: OpenOptions): Task<OpenFile> {
    switch (place.node.kind) {
      case "device": {
        // A real folder can hold one too, which has no name here.
        if (place.node.target === undefined) throw new SystemError("ENXIO");
        const descriptor = descriptorOf(place.node);
        return descriptor === undefined ? ready(new Device(place.node.target)) : this.reopen(descriptor, options);
      }
      case "fifo":
        return this.openFifo(statOf(place.volume, place.node), options);
      default:
        return RegularFile.open(place, options);
    }
  }

  protected override describe(place: Place): Task<Stat | undefined> {
    const descriptor = descriptorOf(place.node);
    if (descriptor === undefined) return super.describe(place);
    return this.process.descriptors.find(descriptor)?.stat() ?? ready(undefined);
  }

  /** As on Linux, a regular file is opened anew, with its own offset: `> /dev/stdout` truncates it. */
  private *reopen(descriptor: number, options: OpenOptions): Task<OpenFile> {
    const file = this.process.descriptors.find(descriptor);
    if (!file) throw new SystemError("ENOENT");
    if (!(file instanceof RegularFile)) return file.retain();
    yield* this.check(file.place, options);
    return yield* RegularFile.open(file.place, options);
  }

  /** Waits for the other side to be opened too. */
  private *openFifo(stat: Stat, { read = false, write = false }: OpenOptions): Task<OpenFile> {
    const { fifos } = this.process.kernel;
    const pipe = fifos.get(fileKey(stat)) ?? new Pipe(stat);
    fifos.set(fileKey(stat), pipe);
    const end = pipe.open(read, write);
    const opens = pipe.opens;
    try {
      while (pipe.readers * pipe.writers === 0 && pipe.opens === opens) yield pipe.changed.join(this.process);
      return end.retain();
    } finally {
      end.release();
    }
  }
}
