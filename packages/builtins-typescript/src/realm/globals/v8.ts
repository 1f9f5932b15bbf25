// Where scripts can tell QuickJS from V8: the shape of a stack, and the words of the commonest errors.
import { host, toUtf8 } from "../host.ts";
import { hidden } from "./define.ts";

type Rewordings = readonly (readonly [theirs: RegExp, ours: string])[];

const FROM_OPERATORS: Rewordings = [
  [/^TypeError: cannot read property '(.*)' of (undefined|null)$/s, "Cannot read properties of $2 (reading '$1')"],
  [/^TypeError: cannot set property '(.*)' of (undefined|null)$/s, "Cannot set properties of $2 (setting '$1')"],
  [/^ReferenceError: (\S+) is not initialized$/, "Cannot access '$1' before initialization"],
  [/^RangeError: invalid array length$/, "Invalid array length"],
];

/** A script might use these words itself, so they count only when a built-in function throws. */
const FROM_FUNCTIONS: Rewordings = [
  ...FROM_OPERATORS,
  [/^RangeError: Date value is NaN$/, "Invalid time value"],
  [/^TypeError: circular reference$/, "Converting circular structure to JSON"],
  [/^TypeError: empty array$/, "Reduce of empty array with no initial value"],
];

const SHOWN_FRAMES = 10;

// Ours are left out, so more must be gathered.
Error.stackTraceLimit = 2 * SHOWN_FRAMES;

Error.prepareStackTrace = (error, sites) => {
  const text = Error.prototype.toString.call(error);
  const rewordings = sites[0]?.isNative() ? FROM_FUNCTIONS : FROM_OPERATORS;
  const [theirs, ours] = rewordings.find(([pattern]) => pattern.test(text)) ?? [];
  if (theirs) error.message = text.replace(theirs, ours!);
  const shown = sites.filter((site) => !site.isNative() && site.getFileName() !== "node:internal");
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
