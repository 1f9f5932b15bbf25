import { Failure, fromUnicode, type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";
import { choicesOf, type JsonSchema, regexOf, resolve, type Subschema, typeOf } from "./schema.ts";

/** The first thing that is wrong with a value, if any is. */
type Fault = string | undefined;

/** The names and indexes that lead to a value. The first is a flag's. */
type Path = readonly (string | number)[];

const MAX_DEPTH = 200;

/** Checks a tool's parameters against its schema. */
export class Checker {
  private depth = 0;

  constructor(
    private readonly root: JsonSchema,
    private readonly meter: Meter,
  ) {}

  *check(value: unknown, schema: Subschema = true, path: Path = []): Task<Fault> {
    if (typeof schema === "boolean") return schema ? undefined : `${named(path)} is not allowed`;
    if (this.meter.step()) yield PAUSE;
    if (++this.depth > MAX_DEPTH) throw new Failure("the parameters are nested too deeply");
    const demand = unmetKind(value, schema) ?? unmetBound(value, schema);
    const fault = demand
      ? `${named(path)} must ${demand}`
      : ((yield* this.checkContents(value, schema, path)) ?? (yield* this.checkCombined(value, schema, path)));
    this.depth--;
    return fault;
  }

  private *checkContents(value: unknown, schema: JsonSchema, path: Path): Task<Fault> {
    if (Array.isArray(value)) return yield* this.checkItems(value, schema, path);
    if (typeof value === "object" && value !== null) return yield* this.checkProperties(value, schema, path);
    if (typeof value !== "string" || schema.pattern === undefined) return undefined;
    const matches = yield* regexOf(schema.pattern).test(fromUnicode(value), this.meter);
    return matches ? undefined : `${named(path)} must match ${schema.pattern}`;
  }

  private *checkItems(items: readonly unknown[], schema: JsonSchema, path: Path): Task<Fault> {
    for (const [index, item] of items.entries()) {
      const fault = yield* this.check(item, schema.prefixItems?.[index] ?? schema.items, [...path, index]);
      if (fault) return fault;
    }
    const repeats = schema.uniqueItems && new Set(items.map(canonical)).size < items.length;
    return repeats ? `${named(path)} must not repeat an item` : undefined;
  }

  private *checkProperties(object: object, schema: JsonSchema, path: Path): Task<Fault> {
    const { properties = {}, required, additionalProperties, propertyNames } = schema;
    const missing = required?.find((name) => !Object.hasOwn(object, name));
    if (missing !== undefined) return `${named([...path, missing])} is required`;
    for (const [name, value] of Object.entries(object)) {
      const own = Object.hasOwn(properties, name) ? properties[name] : additionalProperties;
      const fault =
        (yield* this.check(name, propertyNames, [...path, name])) ?? (yield* this.check(value, own, [...path, name]));
      if (fault) return fault;
    }
    return undefined;
  }

  private *checkCombined(value: unknown, schema: JsonSchema, path: Path): Task<Fault> {
    const { $ref, allOf = [], anyOf, oneOf, not } = schema;
    const all = $ref === undefined ? allOf : [resolve($ref, this.root), ...allOf];
    const [fault] = yield* this.faultsBy(all, value, path);
    if (fault) return fault;
    for (const choices of [anyOf, oneOf]) {
      if (!choices) continue;
      const faults = yield* this.faultsBy(choices, value, path);
      const fits = choices.length - faults.length;
      if (fits === 0) return faults.join(", or ");
      if (fits > 1 && choices === oneOf) return `${named(path)} must fit only one of its forms`;
    }
    const isExcluded = not !== undefined && !(yield* this.check(value, not, path));
    return isExcluded ? `${named(path)} must not fit ${JSON.stringify(not)}` : undefined;
  }

  private *faultsBy(schemas: readonly Subschema[], value: unknown, path: Path): Task<string[]> {
    const faults: Fault[] = [];
    for (const schema of schemas) faults.push(yield* this.check(value, schema, path));
    return faults.filter((fault) => fault !== undefined);
  }
}

function unmetKind(value: unknown, schema: JsonSchema): string | undefined {
  const types = [schema.type ?? []].flat();
  const isOf = (type: string): boolean => (type === "integer" ? Number.isInteger(value) : type === typeOf(value));
  if (types.length > 0 && !types.some(isOf)) return `be of type ${types.join(" or ")}, not ${shown(value)}`;
  const choices = choicesOf(schema).map(canonical);
  if (choices.length === 0 || choices.includes(canonical(value))) return undefined;
  return `be one of ${choices.join(", ")}, not ${shown(value)}`;
}

function unmetBound(value: unknown, schema: JsonSchema): string | undefined {
  if (typeof value === "number") return unmetRange(value, schema);
  if (typeof value === "string")
    return unmetSize(countCharacters(value), schema.minLength, schema.maxLength, "characters");
  if (Array.isArray(value)) return unmetSize(value.length, schema.minItems, schema.maxItems, "items");
  if (typeof value !== "object" || value === null) return undefined;
  return unmetSize(Object.keys(value).length, schema.minProperties, schema.maxProperties, "properties");
}

function unmetRange(value: number, schema: JsonSchema): string | undefined {
  const { minimum = -Infinity, maximum = Infinity, multipleOf } = schema;
  const { exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = schema;
  if (value < minimum) return `be at least ${minimum}`;
  if (value > maximum) return `be at most ${maximum}`;
  if (value <= exclusiveMinimum) return `be above ${exclusiveMinimum}`;
  if (value >= exclusiveMaximum) return `be below ${exclusiveMaximum}`;
  // 0.3 / 0.1 is not quite 3.
  const isMultiple = multipleOf === undefined || Number.isInteger(Number((value / multipleOf).toPrecision(15)));
  return isMultiple ? undefined : `be a multiple of ${multipleOf}`;
}

function unmetSize(size: number, min = 0, max = Infinity, units: string): string | undefined {
  if (size < min) return `have at least ${min} ${units}`;
  return size > max ? `have at most ${max} ${units}` : undefined;
}

const countCharacters = (text: string): number => text.replace(/[\udc00-\udfff]/g, "").length;

/** JSON that is the same for equal values, whatever the order of their keys. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, part) =>
    typeOf(part) === "object" ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );

const shown = (value: unknown): string =>
  typeof value === "object" && value !== null
    ? `an ${typeOf(value)}`
    : JSON.stringify(typeof value === "string" ? value.slice(0, 40) : value);

function named([flag, ...steps]: Path): string {
  if (flag === undefined) return "the flags";
  return `--${flag}${steps.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("")}`;
}
