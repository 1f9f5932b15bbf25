import { ENTRY_BYTES, PAUSE, type Task, toLowerCase, trim } from "@sandshell/bashkit-base";
import type { Repository } from "../repository.ts";
import { readSmallFile } from "../store/disk.ts";
import type { Signature } from "../store/objects.ts";
import { linesOf } from "../text.ts";

/** Gives someone the name and address that .mailmap prefers. */
export type Mailmap = (who: Signature) => Signature;

const keyOf = (name: string, email: string): string => toLowerCase(`${trim(name)}<${email}`, true);

export function* readMailmap({ ctx, location: { root } }: Repository): Task<Mailmap> {
  const fixes = new Map<string, Partial<Signature>>();
  for (const line of linesOf((root && (yield* readSmallFile(ctx, `${root}/.mailmap`))) ?? "")) {
    const [, name = "", email, oldName = "", oldEmail] = /^(?!#)([^<]*)<([^>]*)>(?:([^<]*)<([^>]*)>)?/.exec(line) ?? [];
    if (ctx.meter.step(5)) yield PAUSE;
    if (email === undefined) continue;
    const key = keyOf(oldName, oldEmail ?? email);
    ctx.meter.hold(line.length + 2 * ENTRY_BYTES);
    fixes.set(key, {
      ...fixes.get(key),
      ...(trim(name) && { name: trim(name) }),
      ...(oldEmail !== undefined && { email }),
    });
  }
  return (who) =>
    fixes.size === 0 ? who : { ...who, ...(fixes.get(keyOf(who.name, who.email)) ?? fixes.get(keyOf("", who.email))) };
}
