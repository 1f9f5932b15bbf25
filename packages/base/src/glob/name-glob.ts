import type { Meter } from "../meter.ts";
import type { Task } from "../task.ts";
import type { Glob, GlobOptions, Span } from "./types.ts";

/** A glob for file names. Most names have no slash or leading dot, and so can take the quicker pattern that ignores both. */
export class NameGlob implements Glob {
  constructor(
    private readonly options: GlobOptions,
    private readonly plain: Glob,
    private readonly strict: () => Glob,
  ) {}

  matches(subject: string, meter: Meter): Task<boolean> {
    return this.globFor(subject).matches(subject, meter);
  }

  prefix(subject: string, longest: boolean, meter: Meter): Task<number> {
    return this.strict().prefix(subject, longest, meter);
  }

  suffix(subject: string, longest: boolean, meter: Meter): Task<number> {
    return this.strict().suffix(subject, longest, meter);
  }

  find(subject: string, from: number, meter: Meter): Task<Span | undefined> {
    return this.strict().find(subject, from, meter);
  }

  private globFor(subject: string): Glob {
    const { period, pathname } = this.options;
    return (period && subject.startsWith(".")) || (pathname && subject.includes("/")) ? this.strict() : this.plain;
  }
}
