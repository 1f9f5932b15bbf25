import type { Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { readSmallFile, writeLocked } from "../store/disk.ts";
import { withNewline } from "../text.ts";
import { canonicalKey, formatHeader, formatVariable, type Item, parseConfig } from "./syntax.ts";

const keyOf = ({ section, name }: Item): string => `${section}.${name ?? ""}`;

/** Edits one file, and keeps the rest of its text as it is. */
export class ConfigFile {
  constructor(
    private readonly ctx: Context,
    readonly path: string,
  ) {}

  /** Replaces every value that the key has. With `adds`, they stay. */
  *set(key: string, value: string, adds = false): Task<void> {
    const canonical = canonicalKey(key);
    const { text, items } = yield* this.read();
    const dot = key.lastIndexOf(".");
    const line = formatVariable(key.slice(dot + 1), value);
    const old = adds ? [] : items.filter((item) => keyOf(item) === canonical);
    if (old.length > 0) return yield* this.rewrite(text, old, (item) => (item === old.at(-1) ? line : ""));
    const last = items.findLast(({ section }) => section === canonical.slice(0, dot));
    if (last) return yield* this.rewrite(text, [last], () => withNewline(text.slice(last.start, last.end)) + line);
    yield* writeLocked(this.ctx, this.path, withNewline(text) + formatHeader(key.slice(0, dot)) + line);
  }

  /** A section that is left empty goes too. */
  *unset(key: string): Task<void> {
    const canonical = canonicalKey(key);
    const { text, items } = yield* this.read();
    const found = items.filter((item) => keyOf(item) === canonical);
    const kin = items.filter(({ section }) => section === found[0]?.section);
    const isEmptied = kin.every((item) => item.name === undefined || keyOf(item) === canonical);
    if (found.length > 0) yield* this.rewrite(text, isEmptied ? kin : found, () => "");
  }

  /** Removes it if there is no new name. False if there is no such section. */
  *renameSection(section: string, newName?: string): Task<boolean> {
    const { text, items } = yield* this.read();
    const found = items.filter(
      (item) => item.section === section && (newName === undefined || item.name === undefined),
    );
    if (found.length > 0) yield* this.rewrite(text, found, () => (newName === undefined ? "" : formatHeader(newName)));
    return found.length > 0;
  }

  private *read(): Task<{ text: string; items: Item[] }> {
    const text = (yield* readSmallFile(this.ctx, this.path)) ?? "";
    return { text, items: yield* parseConfig(text, this.path, this.ctx.meter) };
  }

  private rewrite(text: string, items: readonly Item[], replace: (item: Item) => string): Task<void> {
    const pieces = items.map((item, at) => text.slice(items[at - 1]?.end ?? 0, item.start) + replace(item));
    return writeLocked(this.ctx, this.path, pieces.join("") + text.slice(items.at(-1)!.end));
  }
}
