import { charSize, Failure, quoteIfNeeded, type Task } from "@sandshell/bashkit-base";
import { expandPrompt } from "../expand/transform.ts";
import { WORDS } from "../expand/word.ts";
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

export const traceWords = (shell: Shell, words: readonly string[]): Task<void> =>
  trace(shell, words.map(quoteIfNeeded).join(" "));
