// `help` and `discover`, by which a script finds the host's tools.
import { fromUnicode, toUnicode } from "@sandshell/bashkit-base";
import { type Builtin, builtin } from "@sandshell/bashkit-core";
import type { ToolCommand } from "./command.ts";

export type Catalog = ReadonlyMap<string, ToolCommand>;

const json = { help: "print names, descriptions and schemas as a JSON array" } as const;

export const helpCommand = (catalog: Catalog): Builtin =>
  builtin({
    name: "help",
    summary: "list the tools, or explain one",
    usage: "[--json] [TOOL]",
    options: { json, list: { help: "list every tool, as with no TOOL" } },
    operands: [0, 1],
    run(ctx, { options, operands: [name] }) {
      if (name === undefined) return ctx.write(listing([...catalog.values()], options.json));
      const command = catalog.get(name);
      if (!command) return ctx.fail(`there is no tool named '${name}'; 'help' lists them`);
      return ctx.write(options.json ? listing([command], true) : fromUnicode(command.help()));
    },
  });

export const discoverCommand = (catalog: Catalog): Builtin =>
  builtin({
    name: "discover",
    summary: "list the tools whose name or description has every WORD",
    usage: "[--json] [WORD]...",
    options: { json, search: { value: "WORD", repeats: true, help: "the same as an operand" } },
    run(ctx, { options, operands }) {
      const words = toUnicode([...operands, ...(options.search ?? [])].join(" "))
        .toLowerCase()
        .split(" ");
      const found = [...catalog.values()].filter(({ tool }) =>
        words.every((word) => `${tool.name} ${tool.description}`.toLowerCase().includes(word)),
      );
      if (found.length === 0 && !options.json) return ctx.fail("no tool matches; 'help' lists them all");
      return ctx.write(listing(found, options.json));
    },
  });

function listing(commands: readonly ToolCommand[], asJson: boolean | undefined): string {
  const tools = commands.map(({ tool: { name, description, schema } }) => ({ name, description, schema }));
  if (asJson) return fromUnicode(`${JSON.stringify(tools)}\n`);
  return fromUnicode(tools.map(({ name, description }) => `${name}\t${description.split("\n", 1)[0]}\n`).join(""));
}
