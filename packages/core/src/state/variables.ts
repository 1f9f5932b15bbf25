import { append, detach, type Meter, type Quota, UNMETERED } from "@sandshell/bashkit-base";
import type { Script } from "../syntax/tree.ts";
import { Attribute, Cell } from "./cell.ts";
import { AssociativeArray, costOfElement, IndexedArray, type Key, type ShellArray } from "./values.ts";

const CELL_BYTES = 160;
/** Variables may pass the quota by this much, so that a script can still clean up after files have filled it. */
const SLACK = 65_536;

/** A function's locals, or the bindings of `x=1 command`. */
interface Scope {
  readonly depth: number;
  readonly outer: Scope | undefined;
  /** The nearest function's scope, which may be this one. */
  functionScope: Scope | undefined;
  readonly owner: Variables;
  readonly names: string[];
}

/** A cell that its shell has let go of, but that a live fork still sees. */
interface Relic {
  readonly epoch: number;
  readonly bytes: number;
}

let epochs = 0;

/**
 * Cells in dynamic scopes. Each name maps straight to its innermost cell, so a lookup costs the same at any depth.
 *
 * A fork shares every cell with its parent. While the fork lives, both copy a cell before changing it; once it is
 * released the parent writes in place again, so `list+=("$(command)")` in a loop copies nothing.
 */
export class Variables {
  private cells: Map<string, Cell | undefined>;
  private cellsEpoch = 0;
  private scope: Scope | undefined;
  /** Cells from before this are charged to the parent. */
  private born = ++epochs;
  /** Cells from before this are shared for good. */
  private frozenBefore = this.born;
  /** Cells from before this may be seen by somebody else. */
  private sharedBefore = this.born;
  private hasShell = true;
  /** The live ones, oldest first. */
  private forks: Variables[] | undefined = undefined;
  /** The parent's, charged for as long as this fork or an older one sees them. */
  private relics: Relic[] | undefined = undefined;
  private pins: Map<Script, number> | undefined = undefined;
  /** What it has charged to the quota. */
  charged = 0;
  /** That of the running shell, which pays for copies. */
  meter: Meter = UNMETERED;

  constructor(
    private readonly quota: Quota,
    /** The shell that it is a fork of, or a template, which never changes. */
    private readonly parent?: Variables,
  ) {
    this.cells = parent?.cells ?? new Map();
    this.scope = parent?.scope;
  }

  get size(): number {
    return this.cells.size;
  }

  fork(): Variables {
    const fork = new Variables(this.quota, this);
    this.forks ??= [];
    this.forks.push(fork);
    this.sharedBefore = fork.born;
    return fork;
  }

  /** A copy for another session, which pays for it from its own quota and may outlive this one. */
  branch(quota: Quota): Variables {
    const copy = new Variables(quota);
    copy.cells = this.cells;
    copy.born = this.born;
    copy.pins = this.pins && new Map(this.pins);
    copy.charge(this.charged);
    this.sharedBefore = this.frozenBefore = copy.frozenBefore;
    return copy;
  }

  release(): void {
    this.hasShell = false;
    if (this.forks?.length) return;
    this.quota.charge(-this.charged);
    this.parent?.forget(this);
  }

  /** The depth of the running function's scope, or 0. */
  get localDepth(): number {
    return this.scope?.functionScope?.depth ?? 0;
  }

  find(name: string): Cell | undefined {
    return this.cells.get(name);
  }

  /** A variable's own text, with no nameref followed. */
  get(name: string): string | undefined {
    const value = this.cells.get(name)?.value;
    return typeof value === "object" ? value.get(0) : value;
  }

  /** The cell in the scope of that depth, even if it is hidden. */
  findAt(name: string, depth: number): Cell | undefined {
    let cell = this.cells.get(name);
    while (cell && cell.depth > depth) cell = cell.shadowed;
    return cell?.depth === depth ? cell : undefined;
  }

  /** In no order. */
  visible(): [string, Cell][] {
    this.meter.step(this.cells.size);
    return [...this.cells].filter((entry): entry is [string, Cell] => entry[1] !== undefined);
  }

  /** Returns the new scope's depth. */
  pushScope(kind: "function" | "temporary"): number {
    const outer = this.scope;
    const depth = (outer?.depth ?? 0) + 1;
    this.scope = { depth, outer, functionScope: outer?.functionScope, owner: this, names: [] };
    if (kind === "function") this.scope.functionScope = this.scope;
    return depth;
  }

  popScope(): void {
    const { names, depth, outer } = this.scope!;
    for (const name of names) {
      const cell = this.cells.get(name);
      if (cell?.depth === depth) this.remove(name, cell);
    }
    this.scope = outer;
  }

  /** The visible cell, ready to be changed; a new global one if there is none. `cell` is what `find` gave. */
  edit(name: string, cell = this.cells.get(name)): Cell {
    return cell && cell.epoch >= this.sharedBefore ? cell : this.editAt(name, cell?.depth ?? 0);
  }

  /** The cell in the scope of that depth, ready to be changed; a new one if there is none. */
  editAt(name: string, depth: number): Cell {
    let above: Cell | undefined;
    let cell = this.cells.get(name);
    for (; cell && cell.depth >= depth; cell = cell.shadowed) {
      if (cell.epoch < this.sharedBefore) cell = this.link(name, above, this.copyOf(name, cell));
      if (cell.depth === depth) return cell;
      above = cell;
    }
    this.charge(CELL_BYTES + name.length);
    let { scope } = this;
    while (scope && scope.depth > depth) scope = depth === 0 ? undefined : scope.outer;
    if (scope?.owner === this) scope.names.push(name);
    return this.link(name, above, new Cell(depth, cell, epochs));
  }

  /** Removes the visible cell, which uncovers any that it hid. */
  remove(name: string, cell = this.cells.get(name)): void {
    if (!cell) return;
    this.letGo(name, cell);
    // A local's name is soon needed again, and a map that loses and regains keys keeps rebuilding itself.
    if (cell.shadowed || (cell.depth > 0 && this.cells.size < 256)) this.ownCells().set(name, cell.shadowed);
    else this.ownCells().delete(name);
  }

  // The methods below take a cell from `edit` or `editAt`.

  setText(cell: Cell, text: string | undefined): void {
    this.resize(cell, text?.length ?? 0);
    cell.value = text && detach(text);
  }

  setInteger(cell: Cell, integer: number): void {
    this.resize(cell, 0);
    cell.setInteger(integer);
  }

  appendText(cell: Cell, more: string): void {
    const text = (cell.value as string | undefined) ?? "";
    this.meter.admitText(text.length + more.length);
    this.resize(cell, text.length + more.length);
    cell.value = append(text, detach(more));
  }

  /** Makes it an array if it is not one, whose element 0 is any text that it held. */
  arrayOf(cell: Cell): ShellArray {
    const old = cell.value;
    if (typeof old === "object") return old;
    this.setText(cell, undefined);
    if (!cell.has(Attribute.Associative)) cell.attributes |= Attribute.Indexed;
    cell.value = cell.has(Attribute.Associative) ? new AssociativeArray() : new IndexedArray();
    if (old !== undefined) this.setElement(cell, 0, old);
    return cell.value;
  }

  setElement(cell: Cell, key: Key, text: string | undefined): void {
    const array = this.arrayOf(cell);
    const stored = array instanceof AssociativeArray ? detach(`${key}`) : key;
    this.resize(cell, cell.bytes + costOfElement(stored, text) - costOfElement(stored, array.get(stored)));
    if (text === undefined) array.delete(stored);
    else array.set(stored, detach(text));
  }

  private resize(cell: Cell, bytes: number): void {
    if (bytes !== cell.bytes) this.charge(bytes - cell.bytes);
    cell.bytes = bytes;
  }

  /** Also for what else a shell keeps, such as its functions. A fork gets nothing back for dropping its parent's. */
  charge(bytes: number): void {
    const change = Math.max(bytes, -this.charged);
    this.quota.charge(change, SLACK);
    this.charged += change;
  }

  /** Counts the functions that come from a script. Their words are slices, which keep all of its text alive. */
  pin(script: Script, change: 1 | -1): void {
    this.pins ??= new Map();
    const before = this.pins.get(script) ?? 0;
    const after = Math.max(before + change, 0);
    this.charge((Math.sign(after) - Math.sign(before)) * script.length);
    if (after > 0) this.pins.set(script, after);
    else this.pins.delete(script);
  }

  private forget(fork: Variables): void {
    const { forks } = this;
    if (!forks) return;
    const at = forks.lastIndexOf(fork);
    forks.splice(at, 1);
    this.sharedBefore = Math.max(this.frozenBefore, forks.at(-1)?.born ?? 0);
    if (fork.relics) for (const relic of fork.relics) if (!forks[at - 1]?.adopt(relic)) this.quota.charge(-relic.bytes);
    if (!this.hasShell) this.release();
  }

  /** Stops paying for a cell of its own. A fork that still sees it takes over the charge. */
  private letGo(name: string, { epoch, bytes: valueBytes }: Cell): void {
    if (epoch < this.born) return;
    const bytes = CELL_BYTES + name.length + valueBytes;
    if (this.forks?.at(-1)?.adopt({ epoch, bytes })) this.charged -= bytes;
    else this.charge(-bytes);
  }

  private adopt(relic: Relic): boolean {
    if (relic.epoch >= this.born) return false;
    this.relics ??= [];
    this.relics.push(relic);
    return true;
  }

  private copyOf(name: string, cell: Cell): Cell {
    if (typeof cell.value === "object") this.meter.step(cell.value.size >>> 2);
    const isSeen = cell.epoch < Math.max(this.born, this.forks?.at(-1)?.born ?? 0);
    if (isSeen) {
      this.charge(CELL_BYTES + name.length + cell.bytes);
      this.letGo(name, cell);
    }
    const copy = new Cell(cell.depth, cell.shadowed, epochs);
    copy.attributes = cell.attributes;
    copy.value = typeof cell.value === "object" ? cell.value.copy() : cell.value;
    copy.bytes = cell.bytes;
    copy.dynamic = cell.dynamic;
    return copy;
  }

  private link(name: string, above: Cell | undefined, cell: Cell): Cell {
    if (above) above.shadowed = cell;
    else this.ownCells().set(detach(name), cell);
    return cell;
  }

  private ownCells(): Map<string, Cell | undefined> {
    if (this.cellsEpoch < this.sharedBefore) {
      this.cells = new Map(this.cells);
      this.cellsEpoch = epochs;
    }
    return this.cells;
  }
}
