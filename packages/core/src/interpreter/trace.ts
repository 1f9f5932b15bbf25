import { charSize, Failure, quoteIfNeeded, quoteSingle, type Task } from "@sandshell/bashkit-base";
import { expandPrompt } from "../expand/transform.ts";
import { WORDS } from "../expand/word.ts";
import type { ArrayItem } from "../state/assign.ts";
import type { ArrayArguments } from "../state/interpreter.ts";
import type { Shell } from "../state/shell.ts";
import { ParseError } from "../syntax/index.ts";

/** One line of `set -x`. */
export function* trace(shell: Shell, text: string): Task<void> {
  const { options, status, substitutionStatus } = shell;
  let prompt = shell.setting("PS4") ?? "";
  shell.options = { ...options, xtrace: false };
  try {
    prompt = yield* expandPrompt(shell, prompt, WORDS);
  } catch (thrown) {
    if (!(thrown instanceof Failure || thrown instanceof ParseError)) throw thrown;
    shell.warn(thrown instanceof Failure ? thrown.message : thrown.messages[0]!);
  } finally {
    Object.assign(shell, { options, status, substitutionStatus });
  }
  const indent = prompt.slice(0, charSize(prompt, 0)).repeat(shell.traceDepth);
  const descriptor = Number(shell.setting("BASH_XTRACEFD") || 2);
  shell.printError(`${indent}${prompt}${text}\n`, shell.process.descriptors.find(descriptor) ? descriptor : 2);
  yield* shell.catchUp();
}

const quoteItem = (item: ArrayItem): string =>
  typeof item === "string"
    ? quoteSingle(item)
    : `[${quoteSingle(item.key)}]${item.append ? "+" : ""}=${quoteSingle(item.value)}`;

/** `local a=(1)` shows as the assignment, then as `local a`. */
export function* traceDeclaration(shell: Shell, argv: readonly string[], arrays: ArrayArguments): Task<void> {
  for (const [index, items] of arrays) yield* trace(shell, `${argv[index + 1]}(${items.map(quoteItem).join(" ")})`);
  yield* traceWords(
    shell,
    argv.map((word, at) => (arrays.has(at - 1) ? word.replace(/\+?=$/, "") : word)),
  );
}

export const traceWords = (shell: Shell, words: readonly string[]): Task<void> =>
  trace(shell, words.map(quoteIfNeeded).join(" "));
