import { type Bash, FileError, type FolderEntry } from "@sandshell/bashkit";
import { counted, HOME, pathIn, sizeOf, visible } from "../text.ts";
import type { Change } from "../timeline.ts";
import { element } from "./dom.ts";

const MAX_ENTRIES = 500;

interface Item {
  readonly path: string;
  readonly name: string;
  readonly level: number;
  readonly kind: FolderEntry["metadata"]["fileType"] | "remark";
  readonly size?: number;
}

const ROOTS: readonly Item[] = [
  { path: HOME, name: "~", level: 1, kind: "directory" },
  { path: "/", name: "/", level: 1, kind: "directory" },
];

/** The home folder, and below it everything else. It has the keys of the ARIA tree pattern. */
export class FileTree {
  private items: Item[] = [];
  private session: Bash | undefined;
  private marks: ReadonlyMap<string, Change["kind"]> = new Map();
  private readonly expanded = new Set(["", "/data", "/logs", "/src"].map((path) => HOME + path));
  /** The one item that Tab stops at. */
  private current = HOME;

  constructor(
    private readonly list: HTMLElement,
    private readonly open: (path: string) => void,
  ) {}

  /** `changes` are marked. */
  show(session: Bash, changes: readonly Change[]): void {
    this.session = session;
    this.marks = new Map(changes.map(({ path, kind }) => [path, kind]));
    this.draw();
  }

  private draw(): void {
    const hadFocus = this.list.contains(document.activeElement);
    this.items = ROOTS.flatMap((root) => this.withDescendants(root));
    if (!this.items.some(({ path }) => path === this.current)) this.current = HOME;
    this.list.replaceChildren(...this.items.map((item, index) => this.rowOf(item, index)));
    if (hadFocus) this.list.querySelector<HTMLElement>('[tabindex="0"]')!.focus();
  }

  private withDescendants(item: Item): Item[] {
    if (!this.isExpanded(item)) return [item];
    return [item, ...this.childrenOf(item).flatMap((child) => this.withDescendants(child))];
  }

  private childrenOf({ path, level }: Item): Item[] {
    const remark = (name: string): Item => ({ path: `${path}/.`, name, level: level + 1, kind: "remark" });
    try {
      const entries = this.session!.readDir(path)
        .map(({ name, metadata: { fileType, size } }): Item => {
          return { path: pathIn(path, name), name, level: level + 1, kind: fileType, size };
        })
        .filter((entry) => entry.path !== HOME)
        .sort((a, b) => Number(b.kind === "directory") - Number(a.kind === "directory"));
      if (entries.length <= MAX_ENTRIES) return entries;
      return [...entries.slice(0, MAX_ENTRIES), remark(`and ${counted(entries.length - MAX_ENTRIES, "other")}`)];
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      return [remark(error.code === "ENOENT" ? "does not exist" : "cannot be read")];
    }
  }

  private isExpanded({ kind, path }: Item): boolean {
    return kind === "directory" && this.expanded.has(path);
  }

  private rowOf(item: Item, index: number): HTMLElement {
    const name = visible(item.name);
    const row = element(
      "div",
      {
        className: `item ${item.kind} ${this.marks.get(item.path) ?? ""}`,
        role: "treeitem",
        title: name,
        ariaLabel: name,
        ariaLevel: `${item.level}`,
        ariaExpanded: item.kind === "directory" ? `${this.isExpanded(item)}` : null,
        ariaSelected: `${item.path === this.current}`,
        tabIndex: item.path === this.current ? 0 : -1,
        onclick: () => this.activate(item),
        onkeydown: (event) => {
          const action = this.actionsAt(index)[event.key];
          if (!action || event.altKey) return;
          event.preventDefault();
          action();
        },
      },
      element("span", { className: "name" }, name),
      element("span", { className: "size" }, item.kind === "file" ? sizeOf(item.size!) : ""),
    );
    row.style.setProperty("--level", `${item.level}`);
    return row;
  }

  private actionsAt(index: number): Record<string, () => void> {
    const { items } = this;
    const item = items[index]!;
    const next = items[index + 1];
    const parent = (): Item | undefined => items.slice(0, index).findLast(({ level }) => level < item.level);
    return {
      ArrowDown: () => this.moveTo(next),
      ArrowUp: () => this.moveTo(items[index - 1]),
      Home: () => this.moveTo(items[0]),
      End: () => this.moveTo(items.at(-1)),
      ArrowLeft: () => (this.isExpanded(item) ? this.activate(item) : this.moveTo(parent())),
      ArrowRight: () => {
        if (next && next.level > item.level) this.moveTo(next);
        else if (item.kind === "directory" && !this.isExpanded(item)) this.activate(item);
      },
      Enter: () => this.activate(item),
      " ": () => this.activate(item),
    };
  }

  private activate(item: Item): void {
    if (item.kind === "directory") {
      if (!this.expanded.delete(item.path)) this.expanded.add(item.path);
    } else if (item.kind !== "remark") this.open(item.path);
    this.moveTo(item);
  }

  private moveTo(item: Item | undefined): void {
    if (!item) return;
    this.current = item.path;
    this.draw();
  }
}
