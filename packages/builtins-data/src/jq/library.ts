// Most of a short run would go to binding jq's builtins, so a filter gets only those it can reach.
import { type Meter, stepsFor } from "@sandshell/bashkit-base";

/** Too many is harmless. A word after `.` or `$` is a field or a variable. */
const NAME = /(?<![\w.$])[A-Za-z_]\w*/g;
const ASSIGNMENT = /(?<![=!<>])=(?!=)/;
/** By `break`, and by `@base64` or a string with `\(…)` in it. */
const CALLED_BY_SYNTAX = ["error", "format"];
/** Beyond this, compiling every builtin is the smaller part of the work. */
const LONGEST_SEARCHED_SOURCE = 65_536;

interface Definition {
  readonly name: string;
  readonly text: string;
  readonly uses: readonly string[];
}

/** The functions that a source may call, by name or through syntax. */
function namesIn(source: string): string[] {
  const names: string[] = source.match(NAME) ?? [];
  if (source.includes("..")) names.push("recurse");
  if (ASSIGNMENT.test(source)) names.push("_assign", "_modify");
  return names;
}

/** Functions written in jq. Each starts with `def` at the left margin, and any within it are indented. */
export class Definitions {
  private parsed: readonly Definition[] | undefined = undefined;

  constructor(readonly text: string) {}

  /** The definitions that `names` can reach. Adds to `names` all that these use. */
  select(names: Set<string>): string {
    this.parsed ??= parse(this.text).reverse();
    let selected = "";
    // A definition can use only earlier ones, so one pass from the last finds them all.
    for (const { name, text, uses } of this.parsed) {
      if (!names.has(name)) continue;
      selected = text + selected;
      for (const used of uses) names.add(used);
    }
    return selected;
  }
}

/** musl has no function of this name. */
const GLIBC_ONLY = new Definitions("def gamma: lgamma;\n");

function parse(source: string): Definition[] {
  const pieces = source.replace(/^ *#.*\n/gm, "").split(/^(?=def )/m);
  return pieces.flatMap((text) => {
    const name = /^def (\w+)/.exec(text)?.[1];
    return name ? [{ name, text: `${text}\n`, uses: namesIn(text) }] : [];
  });
}

/** A builtin written in C, with its row of jq's table. */
export interface Primitive {
  readonly name: string;
  readonly row: readonly number[];
}

export interface Builtins {
  readonly definitions: Definitions;
  readonly primitives: readonly Primitive[];
}

export interface Selection {
  readonly text: string;
  readonly primitives: readonly Primitive[];
}

/** The builtins of one run. jq reads the filter and its modules first, and then asks for these. */
export class Library {
  private readonly names = new Set(CALLED_BY_SYNTAX);
  private needsAll = false;
  /** jq reports the library as a source too, straight after it gets it. */
  private isLibraryNext = false;

  constructor(
    private readonly meter: Meter,
    private readonly builtins: Builtins,
    private readonly extra: Definitions | undefined,
  ) {}

  noteSource(source: string): void {
    if (this.isLibraryNext) {
      this.isLibraryNext = false;
      return;
    }
    this.meter.step(stepsFor(source.length));
    if (source.length > LONGEST_SEARCHED_SOURCE) this.needsAll = true;
    else for (const name of namesIn(source)) this.names.add(name);
  }

  select(): Selection {
    const { names, extra } = this;
    const { definitions, primitives } = this.builtins;
    this.isLibraryNext = true;
    if (this.needsAll) return { text: definitions.text + GLIBC_ONLY.text + (extra?.text ?? ""), primitives };
    const own = extra?.select(names) ?? "";
    const added = GLIBC_ONLY.select(names) + own;
    if (names.has("builtins")) return { text: definitions.text + added, primitives };
    const text = definitions.select(names) + added;
    // Operators are primitives too, such as `_plus`.
    return { text, primitives: primitives.filter(({ name }) => name[0] === "_" || names.has(name)) };
  }
}
