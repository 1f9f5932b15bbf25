import { FixedBackend, type FixedEntry, type Volume } from "@sandshell/bashkit-vfs";
import type { Builtin, CommandResolver, Extension } from "./builtin.ts";
import type { KnownPrograms } from "./known-programs.ts";

const DEVICE_NUMBER = 3;

/** A program's file holds this and its name, so that a copy of the file runs too. */
export const PROGRAM_MARK = "\x7fbashkit program ";

/** The commands of some extensions, and the /usr/bin that shows them. Sessions with the same extensions share one. */
export class Programs {
  private readonly extended = new WeakMap<Extension, Programs>();
  private cachedVolume: Volume | undefined;

  constructor(readonly byName: ReadonlyMap<string, Builtin> = new Map()) {}

  with(extension: Extension): Programs {
    let programs = this.extended.get(extension);
    if (!programs) {
      programs = new Programs(new Map([...this.byName, ...extension.builtins.map((it) => [it.name, it] as const)]));
      this.extended.set(extension, programs);
    }
    return programs;
  }

  get volume(): Volume {
    this.cachedVolume ??= {
      backend: new FixedBackend(Array.from(this.byName.keys(), fileOf)),
      device: DEVICE_NUMBER,
      readOnly: false,
      system: true,
    };
    return this.cachedVolume;
  }
}

function fileOf(name: string): FixedEntry {
  return { path: name, kind: "file", mode: 0o755, target: name, text: `${PROGRAM_MARK}${name}\n` };
}

/** Every command that a session has, apart from the shell's own builtins. */
export interface CommandTable {
  readonly programs: Programs;
  /** The host's commands, which win over programs and most of the shell's builtins. */
  readonly host: ReadonlyMap<string, Builtin>;
  readonly known: KnownPrograms;
  readonly resolver: CommandResolver | undefined;
}
