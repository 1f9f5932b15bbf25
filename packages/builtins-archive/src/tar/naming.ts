import { ready, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import type { Member } from "./header.ts";
import { countOption, type TarOptions } from "./options.ts";
import { applyTransform, parseTransforms, type Scope, type Transform } from "./transform.ts";

/** How names change on their way into an archive, or out of it. */
export class Naming {
  private readonly transforms: readonly Transform[];
  private readonly stripped: number;
  private readonly announced = new Set<string>();

  constructor(
    private readonly ctx: Context,
    private readonly options: TarOptions,
    isReading: boolean,
  ) {
    this.transforms = (options.transform ?? []).flatMap(parseTransforms);
    this.stripped = isReading ? countOption(options.stripComponents, 0, "Invalid number of elements") : 0;
  }

  /** The name is empty if nothing is left of it. */
  rename(member: Member): Task<Member> {
    const isPlain = this.transforms.length === 0 && this.stripped === 0 && !member.target && !mayEscape(member.name);
    return isPlain ? ready(member) : this.renameFully(member);
  }

  private *renameFully(member: Member): Task<Member> {
    const name = yield* this.change(member.name, "r");
    const target = member.target && (yield* this.change(member.target, member.kind === "symlink" ? "s" : "h"));
    return name === member.name && target === member.target ? member : { ...member, name, target };
  }

  private *change(original: string, scope: Scope): Task<string> {
    const isPath = scope !== "s";
    const isTrimmed = isPath && !this.options.absoluteNames && mayEscape(original);
    let name = isTrimmed ? yield* this.makeRelative(original, scope) : original;
    for (const transform of this.transforms) name = yield* applyTransform(transform, name, scope, this.ctx.meter);
    if (!isPath || this.stripped === 0) return name;
    return name.split(/\/+/).slice(this.stripped).join("/");
  }

  /** Drops leading slashes, and all up to the last `..`. */
  private *makeRelative(name: string, scope: Scope): Task<string> {
    const prefix = /^(?:(?:.*\/)?\.\.(?=\/|$))?\/*/s.exec(name)![0];
    const message = `Removing leading \`${prefix}' from ${scope === "h" ? "hard link targets" : "member names"}`;
    if (prefix !== "" && !this.announced.has(message)) {
      this.ctx.meter.hold(message.length);
      this.announced.add(message);
      yield* this.ctx.warn(message);
    }
    return name.slice(prefix.length) || (name.endsWith("/") ? "./" : ".");
  }
}

const mayEscape = (name: string): boolean => name[0] === "/" || name.includes("..");
