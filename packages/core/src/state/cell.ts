import type { Task } from "@sandshell/bashkit-base";
import { plainDecimal } from "../arithmetic/int64.ts";
import type { Shell } from "./shell.ts";
import type { Value } from "./values.ts";

export const Attribute = {
  Indexed: 1,
  Associative: 2,
  Integer: 4,
  Nameref: 8,
  Readonly: 16,
  Trace: 32,
  Exported: 64,
  Capitalized: 128,
  Lowercase: 256,
  Uppercase: 512,
  /** The `x` of `x=1 command`. It has no letter. */
  Temporary: 1024,
} as const;

export const ARRAY_ATTRIBUTES = Attribute.Indexed | Attribute.Associative;
export const CASE_ATTRIBUTES = Attribute.Capitalized | Attribute.Lowercase | Attribute.Uppercase;

/** The letters of `declare`, in the order of the bits, which is the order that bash prints them in. */
export const ATTRIBUTE_LETTERS = "aAinrtxclu";

export const lettersOf = (attributes: number): string =>
  [...ATTRIBUTE_LETTERS].filter((_, bit) => attributes & (1 << bit)).join("");

/** A variable that the shell computes, such as RANDOM. Assignments to one without `set` are ignored. */
export interface Dynamic {
  get(shell: Shell): Value | undefined;
  set?(shell: Shell, text: string): void;
  setElement?(shell: Shell, key: string, text: string): Task<unknown>;
}

/** One variable in one scope. Only `Variables` changes its value. */
export class Cell {
  attributes = 0;
  /** What arithmetic stored, which becomes text only if somebody asks. */
  private integer: number | undefined = undefined;
  private stored: Value | undefined = undefined;
  /** What the value is charged as. */
  bytes = 0;
  dynamic: Dynamic | undefined = undefined;

  constructor(
    /** The depth of its scope: 0 is global. */
    readonly depth: number,
    /** The variable of the same name that this one hides. */
    public shadowed: Cell | undefined,
    /** When it was made, which tells whether a subshell can see it. */
    readonly epoch: number,
  ) {}

  /** Undefined for a variable that is declared but unset. */
  get value(): Value | undefined {
    if (this.stored === undefined && this.integer !== undefined) this.stored = `${this.integer}`;
    return this.stored;
  }

  set value(value: Value | undefined) {
    this.stored = value;
    this.integer = undefined;
  }

  /** Its text, if nothing stands between that and `$name`. */
  get plainText(): string | undefined {
    const { value } = this;
    return typeof value === "string" && !this.has(Attribute.Nameref) ? value : undefined;
  }

  /** Its value in an expression, if that is simply a number. */
  get plainInteger(): number | undefined {
    return this.integer ?? plainDecimal(this.plainText ?? "");
  }

  /** Whether an assignment just stores what it is given. */
  get takesAnything(): boolean {
    return (this.attributes & ~Attribute.Exported) === 0 && this.dynamic === undefined;
  }

  setInteger(integer: number): void {
    this.stored = undefined;
    this.integer = integer;
  }

  has(attributes: number): boolean {
    return (this.attributes & attributes) !== 0;
  }
}
