import { Failure, type Task } from "@sandshell/bashkit-base";
import { assign, editable } from "../state/assign.ts";
import type { Dynamic } from "../state/cell.ts";
import type { ShellBuiltin } from "../state/interpreter.ts";
import { readVariable } from "../state/read.ts";
import type { Shell } from "../state/shell.ts";
import { isName } from "../syntax/index.ts";
import { shellBuiltin } from "./define.ts";
import { showUsage } from "./report.ts";

/** OPTIND in the middle of a bundle such as `-abc`. The place is kept in the variable, so any assignment forgets it. */
class PlaceInBundle implements Dynamic {
  constructor(
    private readonly index: number,
    readonly offset: number,
  ) {}

  get(): string {
    return `${this.index}`;
  }

  set(shell: Shell, text: string): void {
    const cell = shell.variables.edit("OPTIND");
    cell.dynamic = undefined;
    shell.variables.setText(cell, text);
  }
}

interface Finding {
  /** Undefined when the options have ended. */
  readonly letter?: string;
  readonly argument?: string;
  readonly problem?: "illegal option" | "option requires an argument";
  /** Where to go on: a word, from 1, and a place in it. */
  readonly index: number;
  readonly offset?: number;
}

function findOption(letters: string, words: readonly string[], index: number, resumeAt: number): Finding {
  const word = words[index - 1];
  if (word === undefined) return { index: words.length + 1 };
  if (word === "--") return { index: index + 1 };
  if (word[0] !== "-" || word === "-") return { index };
  const at = resumeAt < word.length ? resumeAt : 1;
  const letter = word[at]!;
  const rest = word.slice(at + 1);
  const next = rest ? { index, offset: at + 1 } : { index: index + 1 };
  if (letter === ":" || !letters.includes(letter)) return { letter, problem: "illegal option", ...next };
  if (letters[letters.indexOf(letter) + 1] !== ":") return { letter, ...next };
  if (rest) return { letter, argument: rest, index: index + 1 };
  if (index < words.length) return { letter, argument: words[index], index: index + 2 };
  return { letter, problem: "option requires an argument", ...next };
}

function* advance(shell: Shell, letters: string, words: readonly string[]): Task<Finding> {
  const place = shell.variables.find("OPTIND")?.dynamic;
  const index = Math.max(Number.parseInt(readVariable(shell, "OPTIND") ?? "", 10) || 1, 1);
  const found = findOption(letters, words, index, place instanceof PlaceInBundle ? place.offset : 1);
  yield* assign(shell, "OPTIND", `${found.index}`);
  if (found.offset) shell.variables.edit("OPTIND").dynamic = new PlaceInBundle(found.index, found.offset);
  return found;
}

export const getopts: ShellBuiltin = shellBuiltin({
  name: "getopts",
  usage: "optstring name [arg ...]",
  summary: "Put the next option in name, its argument in OPTARG and the next index in OPTIND. Fail when none is left.",
  options: {},
  *run(shell, { operands: [letters, name, ...words] }) {
    if (letters === undefined || name === undefined) return yield* showUsage(shell, getopts);
    const { letter, argument, problem } = yield* advance(
      shell,
      letters,
      words.length > 0 ? words : shell.positional.all(),
    );
    const isSilent = letters.startsWith(":");
    if (problem && !isSilent && Number.parseInt(shell.setting("OPTERR") || "1", 10))
      shell.printError(`${shell.name}: ${problem} -- ${letter}\n`);

    const value = problem && isSilent ? letter : argument;
    if (value !== undefined) yield* assign(shell, "OPTARG", value);
    else if (letter === undefined || problem) shell.variables.remove("OPTARG");
    else shell.variables.setText(editable(shell, "OPTARG"), undefined);

    if (!isName(name)) throw new Failure(`\`${name}': not a valid identifier`);
    const mark = isSilent && problem === "option requires an argument" ? ":" : "?";
    yield* assign(shell, name, problem ? mark : (letter ?? "?"));
    return letter === undefined ? 1 : 0;
  },
});
