// Where scripts can tell QuickJS from V8: the shape of a stack, and the words of the commonest errors.
import { host, toUtf8 } from "../host.ts";
import { addMissing } from "../missing.ts";
import { hidden } from "./define.ts";

type Rewordings = readonly (readonly [theirs: RegExp, ours: string])[];

const FROM_OPERATORS: Rewordings = [
  [/^TypeError: cannot read property 'Symbol.iterator' of (undefined|null)$/, "$1 is not iterable"],
  [/^TypeError: cannot read property '(.*)' of (undefined|null)$/s, "Cannot read properties of $2 (reading '$1')"],
  [/^TypeError: cannot set property '(.*)' of (undefined|null)$/s, "Cannot set properties of $2 (setting '$1')"],
  [/^ReferenceError: (\S+) is not initialized$/, "Cannot access '$1' before initialization"],
  [/^RangeError: invalid array length$/, "Invalid array length"],
  [/^RangeError: BigInt division by zero$/, "Division by zero"],
  [/^TypeError: cannot convert BigInt to number$/, "Cannot mix BigInt and other types, use explicit conversions"],
  [/^TypeError: cannot convert symbol to string$/, "Cannot convert a Symbol value to a string"],
  [/^TypeError: toPrimitive$/, "Cannot convert object to primitive value"],
  [/^SyntaxError: unexpected token in expression: ''$/, "Unexpected end of input"],
  [/^SyntaxError: unexpected token in expression: ('.+')$/s, "Unexpected token $1"],
  [/^SyntaxError: unexpected end of string$/, "Invalid or unexpected token"],
  [/^SyntaxError: invalid assignment left-hand side$/, "Invalid left-hand side in assignment"],
  [/^SyntaxError: missing initializer for const variable$/, "Missing initializer in const declaration"],
  [/^ReferenceError: require is not defined$/, "require is not defined in ES module scope, you can use import instead"],
  [/^ReferenceError: (module|exports|__dirname|__filename) is not defined$/, "$1 is not defined in ES module scope"],
];

/** A script might use these words itself, so they count only when a built-in function throws. */
const FROM_FUNCTIONS: Rewordings = [
  ...FROM_OPERATORS,
  [/^RangeError: Date value is NaN$/, "Invalid time value"],
  [/^TypeError: circular reference$/, "Converting circular structure to JSON"],
  [/^TypeError: empty array$/, "Reduce of empty array with no initial value"],
  [/^TypeError: BigInt are forbidden in JSON.stringify$/, "Do not know how to serialize a BigInt"],
  [/^URIError: (expecting hex digit|expecting %|malformed UTF-8)$/, "URI malformed"],
];

const SHOWN_FRAMES = 10;

// Ours are left out, so more must be gathered.
Error.stackTraceLimit = 2 * SHOWN_FRAMES;

Error.prepareStackTrace = (error, sites) => {
  const text = Error.prototype.toString.call(error);
  const rewordings = sites[0]?.isNative() ? FROM_FUNCTIONS : FROM_OPERATORS;
  const [theirs, ours] = rewordings.find(([pattern]) => pattern.test(text)) ?? [];
  if (theirs) error.message = text.replace(theirs, ours!);
  const shown = sites.filter((site) => !site.isNative() && (site.getFileName() || "node:internal") !== "node:internal");
  const frames = shown.slice(0, SHOWN_FRAMES).map((site) => {
    const place = `${site.getFileName()}:${site.getLineNumber()}:${site.getColumnNumber()}`;
    const name = site.getFunctionName();
    return `\n    at ${name && name !== "<eval>" ? `${name} (${place})` : place}`;
  });
  return headingOf(error) + (frames.join("") || "\n    at node:internal");
};

/** V8 makes a stack later, when a subclass has set its `name`. That is nearly always the name of the class. */
function headingOf({ name, message, constructor: kind }: Error): string {
  const isSubclass = name === "Error" && kind?.name?.endsWith("Error");
  return Error.prototype.toString.call({ name: isSubclass ? kind.name : name, message });
}

// These would be undefined, as if nothing had matched.
const LAST_MATCH = "$1 $2 $3 $4 $5 $6 $7 $8 $9 $& lastMatch lastParen leftContext rightContext".split(" ");
addMissing(
  "RegExp",
  RegExp,
  LAST_MATCH.map((name) => [name, false]),
);

const { any } = Promise;

hidden(Promise, {
  any(this: PromiseConstructor, promises: Iterable<unknown>): Promise<unknown> {
    return any.call(this, promises).catch((thrown) => {
      if (thrown instanceof AggregateError) hidden(thrown, { message: "All promises were rejected" });
      throw thrown;
    });
  },
});

/** Beyond this, a second parse would need too much of the memory. */
const MAX_REWORDED_JSON = 2 ** 19;

const { parse } = JSON;

hidden(JSON, {
  parse(text: string, reviver?: Parameters<typeof parse>[1]): unknown {
    try {
      return parse(text, reviver);
    } catch (thrown) {
      if (thrown instanceof SyntaxError && `${text}`.length <= MAX_REWORDED_JSON) host.checkJson(toUtf8(`${text}`));
      throw thrown;
    }
  },
});
