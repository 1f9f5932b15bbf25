// A function is stored as `declare -f` prints it, so the format does not depend on the syntax tree.
import { detach, Failure, SharedMap } from "@sandshell/bashkit-base";
import { compileLazily } from "../interpreter/compile.ts";
import { BYTES_PER_CHARACTER } from "../interpreter/function.ts";
import type { ShellFunction } from "../state/shell.ts";
import type { Variables } from "../state/variables.ts";
import { fixedSettings, ParseError, Parser, printFunction } from "../syntax/index.ts";
import type { FunctionDefinition } from "../syntax/tree.ts";
import { type Fields, listField, textField } from "./fields.ts";
import { attributesField, readAttributes } from "./variables.ts";

const printed = new WeakMap<FunctionDefinition, string>();

const textOf = (definition: FunctionDefinition): string =>
  printed.getOrInsertComputed(definition, ({ name, body }) => printFunction(name.text, body));

export const functionFields = (functions: SharedMap<ShellFunction>): string =>
  listField(
    [...functions.all()],
    ([, { attributes, source, definition }]) =>
      `${attributesField(attributes)}${textField(source)}${definition.line} ${textField(textOf(definition))}`,
  );

/** They are charged to `variables`, as when a script defines them. */
export function readFunctions(fields: Fields, variables: Variables): SharedMap<ShellFunction> {
  const functions = new SharedMap<ShellFunction>();
  for (let left = fields.count(); left > 0; left--) {
    const attributes = readAttributes(fields);
    const source = detach(fields.textWithoutNul());
    const line = fields.integer(Number.MAX_SAFE_INTEGER);
    const text = fields.textWithoutNul();
    const bytes = text.length * BYTES_PER_CHARACTER;
    variables.charge(bytes);
    // The options that it was first parsed under may have changed since.
    const definition = parse(text, line, false) ?? parse(text, line, true);
    if (!definition) throw new Failure("a function's text is not one definition");
    const body = compileLazily(definition.body);
    functions.set(definition.name.text, { definition, body, source, bytes, subshellDepth: 0, attributes });
  }
  return functions;
}

function parse(text: string, line: number, posix: boolean): FunctionDefinition | undefined {
  try {
    const parser = new Parser(detach(text), fixedSettings({ extglob: true, posix }), line);
    const [first, second] = parser.next() ?? [];
    const isAlone = first?.kind === "function" && !second && !parser.next()?.length;
    return isAlone && first.name.parts.every(({ kind }) => kind === "literal") ? first : undefined;
  } catch (thrown) {
    if (thrown instanceof ParseError) return undefined;
    throw thrown;
  }
}
