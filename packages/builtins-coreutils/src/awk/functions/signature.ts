import type { Regex, Task } from "@sandshell/bashkit-base";
import type { AwkArray, Reference, Value } from "../runtime/array.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Pattern, Scalar } from "../runtime/values.ts";

/** The kinds of parameter, and what a function is given for each. */
interface Given {
  number: number;
  text: string;
  scalar: Scalar;
  /** All the arguments that are left. */
  rest: Scalar[];
  regex: Regex;
  /** A value for FS. */
  separator: string | Pattern;
  array: AwkArray;
  arrayOrText: AwkArray | string;
  /** Anything, left untyped if it is so. */
  anything: Value;
  target: Reference;
}

export type ParameterKind = keyof Given;
type Parameter = ParameterKind | `${ParameterKind}?`;
type GivenFor<P> = P extends `${infer Kind extends ParameterKind}?`
  ? Given[Kind] | undefined
  : Given[P & ParameterKind];
type Run<Parameters extends readonly Parameter[], Result> = (
  awk: Runtime,
  ...args: { [At in keyof Parameters]: GivenFor<Parameters[At]> }
) => Result;

interface Results {
  number: number;
  string: string;
}

export interface BuiltinFunction {
  readonly parameters: readonly Parameter[];
  readonly returns: keyof Results;
  /** Whether `run` gives a task. */
  readonly waits: boolean;
  readonly run: (awk: Runtime, ...args: unknown[]) => unknown;
}

/** A function that gives its result at once. */
export function plain<const Parameters extends readonly Parameter[], Returns extends keyof Results>(
  parameters: Parameters,
  returns: Returns,
  run: Run<Parameters, Results[Returns]>,
): BuiltinFunction {
  return { parameters, returns, waits: false, run: run as BuiltinFunction["run"] };
}

/** A function that may block or take long. */
export function waiting<const Parameters extends readonly Parameter[], Returns extends keyof Results>(
  parameters: Parameters,
  returns: Returns,
  run: Run<Parameters, Task<Results[Returns]>>,
): BuiltinFunction {
  return { parameters, returns, waits: true, run: run as BuiltinFunction["run"] };
}

export function takes({ parameters }: BuiltinFunction, count: number): boolean {
  const next = parameters[count];
  if (next !== undefined) return next === "rest" || next.endsWith("?");
  return count === parameters.length || parameters.at(-1) === "rest";
}
