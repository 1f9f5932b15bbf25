// The part of JSON Schema that describes a tool's parameters.
import { compileRegex, Failure, fromUnicode, type Regex } from "@sandshell/bashkit-base";

export type Subschema = JsonSchema | boolean;

export interface JsonSchema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: number;
  readonly exclusiveMaximum?: number;
  readonly multipleOf?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly pattern?: string;
  readonly items?: Subschema;
  readonly prefixItems?: readonly Subschema[];
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly uniqueItems?: boolean;
  readonly properties?: Readonly<Record<string, Subschema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Subschema;
  readonly propertyNames?: Subschema;
  readonly minProperties?: number;
  readonly maxProperties?: number;
  readonly allOf?: readonly Subschema[];
  readonly anyOf?: readonly Subschema[];
  readonly oneOf?: readonly Subschema[];
  readonly not?: Subschema;
  readonly $defs?: Readonly<Record<string, Subschema>>;
  readonly definitions?: Readonly<Record<string, Subschema>>;
  /** Annotations, such as `title` and `format`, are allowed and not checked. */
  readonly [keyword: string]: unknown;
}

/** Keywords that constrain a value, and that we do not check. */
const UNSUPPORTED = /^(if|contains|patternProperties|additionalItems|dependen.*|unevaluated.*|\$dynamicRef)$/;

/** Throws a TypeError for a schema that could not be checked in full. */
export function requireSupported(schema: Subschema | undefined, root: JsonSchema): void {
  if (typeof schema !== "object") return;
  if (Array.isArray(schema)) throw new TypeError('a list of schemas as "items" is not supported: use "prefixItems"');
  const keyword = Object.keys(schema).find((name) => UNSUPPORTED.test(name));
  if (keyword) throw new TypeError(`the schema keyword "${keyword}" is not supported`);
  if (schema.$ref !== undefined) resolve(schema.$ref, root);
  if (schema.pattern !== undefined) regexOf(schema.pattern);
  const { properties, $defs, definitions, prefixItems, allOf, anyOf, oneOf } = schema;
  const groups = [properties, $defs, definitions, prefixItems, allOf, anyOf, oneOf];
  const single = [schema.items, schema.additionalProperties, schema.propertyNames, schema.not];
  for (const part of [...single, ...groups.flatMap((group) => Object.values(group ?? {}))])
    requireSupported(part, root);
}

/** Follows a pointer such as `#/$defs/Address`. */
export function resolve(reference: string, root: JsonSchema): Subschema {
  const [document, ...steps] = reference.split("/");
  let target: unknown = document === "#" ? root : undefined;
  for (const step of steps)
    target = (target as JsonSchema | undefined)?.[decodeURIComponent(step).replaceAll("~1", "/").replaceAll("~0", "~")];
  if (target === undefined) throw new TypeError(`the reference "${reference}" leads to nothing in the schema`);
  return target as Subschema;
}

/** Our own matcher, since a script chooses the subject and a native one could not be stopped. */
export function regexOf(pattern: string): Regex {
  const perl = pattern.replace(/\\(?:u([\da-fA-F]{4})|u\{(\w+)\}|.)|\[(?:\\.|[^\]])*\]|\$/g, inPerl);
  try {
    return compileRegex(fromUnicode(perl), { syntax: "perl" });
  } catch (thrown) {
    throw thrown instanceof Failure ? new TypeError(`the pattern ${pattern}: ${thrown.message}`) : thrown;
  }
}

/** Perl spells `\u00e9` another way, and its `$` also matches before a last newline. */
function inPerl(token: string, short?: string, long?: string): string {
  if (token === "$") return "\\z";
  if (token[0] === "[") return token.replace(/\\(?:u([\da-fA-F]{4})|u\{(\w+)\}|.)/g, inPerl);
  return (short ?? long) ? `\\x{${short ?? long}}` : token;
}

/** A schema and all that it refers to or combines. */
export function variantsOf(
  schema: Subschema | undefined,
  root: JsonSchema,
  found = new Set<JsonSchema>(),
): JsonSchema[] {
  if (typeof schema === "object" && !found.has(schema)) {
    found.add(schema);
    const { $ref, allOf = [], anyOf = [], oneOf = [] } = schema;
    for (const part of [...allOf, ...anyOf, ...oneOf]) variantsOf(part, root, found);
    if ($ref !== undefined) variantsOf(resolve($ref, root), root, found);
  }
  return [...found];
}

/** The types that some variants name or imply. */
export const typesOf = (variants: readonly JsonSchema[]): Set<string> =>
  new Set(variants.flatMap((it) => it.type ?? choicesOf(it).map(typeOf)));

export const choicesOf = (schema: JsonSchema): readonly unknown[] =>
  schema.enum ?? ("const" in schema ? [schema.const] : []);

export const typeOf = (value: unknown): string =>
  value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
