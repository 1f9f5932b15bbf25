// A tool's command line. Its flags are the properties of its schema, which no fixed option table could describe:
// they may be open-ended, and a boolean may be followed by its value.
import { fromUnicode } from "@sandshell/bashkit-base";
import { UsageError } from "@sandshell/bashkit-core";
import { choicesOf, type JsonSchema, type Subschema, typeOf, typesOf, variantsOf } from "./schema.ts";

interface Flag {
  readonly name: string;
  readonly variants: readonly JsonSchema[];
  readonly types: ReadonlySet<string>;
}

export const usageError = (message: string): UsageError => new UsageError(fromUnicode(message));

export class Flags {
  private readonly declared = new Map<string, Flag>();
  /** The schema of any flag that is not declared. A slip of the pen should not pass, so by default there is none. */
  private readonly others: Subschema;

  constructor(private readonly schema: JsonSchema) {
    const forms = variantsOf(schema, schema);
    for (const [name, property] of forms.flatMap((form) => Object.entries(form.properties ?? {}))) {
      const variants = [...(this.declared.get(name)?.variants ?? []), ...variantsOf(property, schema)];
      this.declared.set(name, { name, variants, types: typesOf(variants) });
    }
    this.others = schema.additionalProperties ?? forms.every((form) => !form.properties);
  }

  /** The parameters that some words give, typed but not yet checked. */
  parse(words: readonly string[]): Record<string, unknown> {
    const params = new Map<string, unknown>();
    for (let at = 0; at < words.length; at++) {
      const [, spelling, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(words[at]!) ?? [];
      if (spelling === undefined) throw usageError(`unexpected argument '${words[at]}': write --NAME VALUE`);
      const negated = attached === undefined ? this.negatedBy(spelling) : undefined;
      const flag = negated ?? this.find(spelling) ?? this.undeclared(spelling);
      const text = negated ? "false" : (attached ?? (takes(flag, words[at + 1]) ? words[++at] : undefined));
      params.set(flag.name, this.valueOf(flag, text, params.get(flag.name)));
    }
    return this.withDefaults(params);
  }

  /** The same from a function's named arguments, which have their types already. */
  adopt(given: Readonly<Record<string, unknown>>): Record<string, unknown> {
    const nameOf = (spelling: string): string => (this.find(spelling) ?? this.undeclared(spelling)).name;
    return this.withDefaults(new Map(Object.entries(given).map(([spelling, value]) => [nameOf(spelling), value])));
  }

  private withDefaults(params: Map<string, unknown>): Record<string, unknown> {
    for (const flag of this.declared.values()) {
      const fallback = defaultOf(flag);
      if (fallback !== undefined && !params.has(flag.name)) params.set(flag.name, structuredClone(fallback));
    }
    return Object.fromEntries(params);
  }

  /** `--id INTEGER [--verbose]` */
  usage(): string {
    const required = this.schema.required ?? [];
    const flags = Array.from(this.declared.values(), (it) =>
      required.includes(it.name) ? spell(it) : `[${spell(it)}]`,
    );
    return [...flags, ...(this.others ? ["[--NAME VALUE]..."] : [])].join(" ");
  }

  /** A line for each flag. */
  describe(): string {
    const lines = Array.from(this.declared.values(), (flag) => {
      const description = flag.variants.find((it) => it.description)?.description;
      const fallback = defaultOf(flag) === undefined ? "" : `(default: ${JSON.stringify(defaultOf(flag))})`;
      const shape =
        flag.types.has("object") || flag.types.has("array") ? `JSON Schema: ${JSON.stringify(flag.variants[0])}` : "";
      return `${`  ${spell(flag).padEnd(26)}  ${[description, fallback, shape].filter(Boolean).join(" ")}`.trimEnd()}\n`;
    });
    return lines.join("");
  }

  /** `--user-id` also finds `user_id` and `userId`. */
  private find(spelling: string): Flag | undefined {
    const plain = (name: string): string => name.replace(/[-_]/g, "").toLowerCase();
    return this.declared.get(spelling) ?? this.declared.values().find(({ name }) => plain(name) === plain(spelling));
  }

  private negatedBy(spelling: string): Flag | undefined {
    const flag = spelling.startsWith("no-") && !this.find(spelling) ? this.find(spelling.slice(3)) : undefined;
    return flag?.types.has("boolean") ? flag : undefined;
  }

  private undeclared(name: string): Flag {
    if (!this.others) throw usageError(`unknown flag '--${name}'`);
    const variants = variantsOf(this.others, this.schema);
    return { name, variants, types: typesOf(variants) };
  }

  private valueOf({ name, variants, types }: Flag, text: string | undefined, earlier: unknown): unknown {
    if (earlier !== undefined && !types.has("array")) throw usageError(`--${name} is given twice`);
    if (text === undefined) {
      if (types.size === 0 || types.has("boolean")) return true;
      throw usageError(`--${name} needs a value; if that starts with --, write --${name}=VALUE`);
    }
    const value = typed(name, text, types);
    if (!types.has("array") || (earlier === undefined && types.has(typeOf(value)))) return value;
    const itemTypes = typesOf(variants.flatMap(({ items }) => variantsOf(items, this.schema)));
    const list = Array.isArray(earlier) ? earlier : earlier === undefined ? [] : [earlier];
    for (const item of Array.isArray(value) ? value : [typed(name, text, itemTypes)]) list.push(item);
    return list;
  }
}

const isSwitch = ({ types }: Flag): boolean => types.has("boolean") && types.size === (types.has("null") ? 2 : 1);
const defaultOf = ({ variants }: Flag): unknown => variants.find((it) => "default" in it)?.default;

const takes = (flag: Flag, word: string | undefined): boolean =>
  word !== undefined && (isSwitch(flag) ? word === "true" || word === "false" : !word.startsWith("--"));

function spell(flag: Flag): string {
  if (isSwitch(flag)) return `--${flag.name}`;
  const choices = flag.variants.flatMap(choicesOf);
  const types = [...flag.types].filter((type) => type !== "null").map((type) => type.toUpperCase());
  return `--${flag.name} ${(choices.length > 0 ? choices : types).join("|") || "VALUE"}`;
}

/** A word as JSON, if that gives one of the types. Otherwise it stays a string, for the schema to judge. */
function typed(name: string, text: string, types: ReadonlySet<string>): unknown {
  if (types.size === 0 || (types.size === 1 && types.has("string"))) return text;
  const isNumeric = types.has("number") || types.has("integer");
  // A shell's numbers are looser than JSON's: `date +%m` gives 07, and bc gives .5.
  if (isNumeric && /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text)) return exact(name, Number(text));
  try {
    const value = JSON.parse(text, (_, part) => (typeof part === "number" ? exact(name, part) : part));
    return typeof value !== "string" && types.has(typeOf(value)) ? value : text;
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const meantJson = /^[[{]/.test(text) && !types.has("string") && (types.has("object") || types.has("array"));
    if (meantJson) throw usageError(`--${name} is not valid JSON: ${(error as Error).message}`);
    return text;
  }
}

function exact(name: string, number: number): number {
  if (Math.abs(number) <= Number.MAX_SAFE_INTEGER) return number;
  throw usageError(`--${name} holds a number too large to pass on exactly`);
}
