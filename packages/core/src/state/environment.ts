import type { Environment } from "../kit/context.ts";
import { printFunction } from "../syntax/index.ts";
import { Attribute, type Cell } from "./cell.ts";
import { valueIn } from "./read.ts";
import type { Shell } from "./shell.ts";

/** What a command sees of its shell: a view of the exported variables and functions, so starting one copies nothing. */
export class ShellEnvironment implements Environment {
  constructor(
    private readonly shell: Shell,
    /** The command's own path, which it gets as `_`. */
    private readonly path: string,
  ) {}

  get(name: string): string | undefined {
    return name === "_" ? this.path : this.exportedText(this.shell.variables.find(name));
  }

  *[Symbol.iterator](): Generator<readonly [string, string]> {
    const { variables, functions, process } = this.shell;
    for (const [name, cell] of variables.visible()) {
      const text = this.exportedText(cell);
      process.step();
      if (text !== undefined && name !== "_") yield [name, text];
    }
    for (const [name, { attributes, definition }] of functions.all()) {
      if (!(attributes & Attribute.Exported)) continue;
      yield [`BASH_FUNC_${name}%%`, `() ${printFunction("", definition.body, process).replace(/^[^\n]*\n/, "")}`];
    }
    yield ["_", this.path];
  }

  /** A local that is unset or not exported lets an exported variable behind it show through. */
  private exportedText(innermost: Cell | undefined): string | undefined {
    for (let cell = innermost; cell; cell = cell.shadowed) {
      const value = cell.has(Attribute.Exported) ? valueIn(this.shell, cell) : undefined;
      if (value !== undefined) return typeof value === "string" ? value : undefined;
    }
    return undefined;
  }
}
