import type { Regex } from "@sandshell/bashkit-base";
import { Fatal } from "../errors.ts";
import type { Code } from "../runtime/instruction.ts";
import { Pattern, type Scalar } from "../runtime/values.ts";
import type { Expression } from "../syntax/tree.ts";
import type { Compiler } from "./compiler.ts";
import { asScalar } from "./operand.ts";

/** A constant regex is checked before the program starts. */
export function compilePattern(compiler: Compiler, source: string): Pattern {
  const pattern = new Pattern(source);
  try {
    pattern.regex(false, false);
  } catch (thrown) {
    throw thrown instanceof Fatal ? compiler.error(thrown.message.replace("invalid regexp: ", "")) : thrown;
  }
  return pattern;
}

/** Where a regex is wanted, `/a/` stands for itself and not for a test of the record. */
export function compileRegexValue(compiler: Compiler, node: Expression): Code<Scalar> {
  if (node.kind === "group") return compileRegexValue(compiler, node.inner);
  if (node.kind !== "regex") return asScalar(compiler.expression(node));
  const pattern = compilePattern(compiler, node.source);
  return () => pattern;
}

export function compileRegex(compiler: Compiler, node: Expression): Code<Regex> {
  const value = compileRegexValue(compiler, node);
  return (awk) => awk.regex(value(awk));
}
