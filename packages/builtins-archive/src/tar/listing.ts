import { DONE, formatPermissions, instantOf, strftime, type Task, timeZone, UTC } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import type { Member, MemberKind } from "./header.ts";
import type { TarOptions } from "./options.ts";
import { shown } from "./trouble.ts";

const LETTERS: Readonly<Record<MemberKind, string>> = {
  file: "-",
  hardlink: "h",
  symlink: "l",
  character: "c",
  block: "b",
  directory: "d",
  fifo: "p",
};

/** The lines of `-t` and `-v`. */
export class Listing {
  private readonly detail: number;
  /** Of the owner and the size together. It only ever grows. */
  private width = 19;

  constructor(
    private readonly ctx: Context,
    private readonly options: TarOptions,
    /** Standard output carries data, so the lines go to standard error. */
    private readonly isAside: boolean,
  ) {
    this.detail = options.utc ? 2 : (options.verbose ?? 0) + (options.list ? 1 : 0);
  }

  show(original: Member, renamed: Member): Task<void> {
    if (this.detail === 0) return DONE;
    const member = this.options.showTransformedNames ? renamed : original;
    const line = `${this.detail > 1 ? this.describe(member) : shown(member.name)}\n`;
    return this.isAside ? this.ctx.writeError(line) : this.ctx.write(line);
  }

  private describe(member: Member): string {
    const { numericOwner, fullTime, utc } = this.options;
    const { kind, name, target } = member;
    const owner = `${(!numericOwner && member.user) || member.uid}/${(!numericOwner && member.group) || member.gid}`;
    const size = member.device ?? String(member.size);
    this.width = Math.max(this.width, owner.length + 1 + size.length);
    const instant = instantOf(member.mtime * 1000);
    const format = fullTime ? `%F %T${instant.nanoseconds ? ".%N" : ""}` : "%F %R";
    const time = strftime(format, instant, utc ? UTC : timeZone(this.ctx.env.get("TZ")));
    const link = kind === "symlink" ? ` -> ${shown(target)}` : kind === "hardlink" ? ` link to ${shown(target)}` : "";
    const mode = LETTERS[kind] + formatPermissions(member.mode);
    return `${mode} ${owner}${size.padStart(this.width - owner.length)} ${time} ${shown(name)}${link}`;
  }
}
