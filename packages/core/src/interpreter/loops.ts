import { andThen, DONE, isReady, PAUSE, ready, type Task } from "@sandshell/bashkit-base";
import { parseDecimal } from "../arithmetic/int64.ts";
import type { Fields } from "../expand/fields.ts";
import { closeSubstitutions } from "../expand/substitution.ts";
import { assign } from "../state/assign.ts";
import { Attribute } from "../state/cell.ts";
import { SUCCESS } from "../state/jumps.ts";
import type { Shell, Step } from "../state/shell.ts";
import { bytesOf } from "../state/values.ts";
import { isName, printCommand } from "../syntax/index.ts";
import type { Command } from "../syntax/tree.ts";
import { runTest, tested } from "./branches.ts";
import { runBuiltin } from "./dispatch.ts";
import { menuOf } from "./menu.ts";
import { trace } from "./trace.ts";
import { begin } from "./traps.ts";

/** Prepares a turn. Its status is AGAIN to run the body, FAILED to end with status 1, and any other to end. */
type Advance = (turn: number) => Task<number>;

const AGAIN = 0;
const FINISHED = 1;
const FAILED = -1;

/** What every loop shares: its turns, its status, and `break` and `continue`. */
function* loop(shell: Shell, advance: Advance, body: Step): Task<number> {
  const { process } = shell;
  let status = 0;
  shell.loopDepth++;
  try {
    for (let turn = 0; ; turn++) {
      const next = advance(turn);
      const verdict = isReady(next) ? next.value : yield* next;
      if (shell.jump) status = shell.status;
      else if (verdict !== AGAIN) {
        if (verdict === FAILED) status = 1;
        break;
      } else {
        if (turn >= process.budget.limits.maxLoopIterations) throw process.budget.exceeded("maxLoopIterations");
        const task = body(shell);
        status = isReady(task) ? task.value : yield* task;
      }
      if (shell.jump && leavesLoop(shell)) break;
      if (process.step()) yield PAUSE;
    }
  } finally {
    shell.loopDepth--;
  }
  shell.status = status;
  return status;
}

/** Takes this loop's share of the pending jump. */
function leavesLoop(shell: Shell): boolean {
  const jump = shell.jump!;
  if (jump.kind === "return") return true;
  shell.jump = jump.loops > 1 ? { kind: jump.kind, loops: jump.loops - 1 } : undefined;
  return jump.kind === "break" || jump.loops > 1;
}

export function runWhile(shell: Shell, condition: Step, body: Step, until: boolean): Task<number> {
  const opposite = (status: number): Task<number> => ready(status === 0 ? FINISHED : AGAIN);
  return loop(shell, until ? () => andThen(tested(shell, condition), opposite) : () => tested(shell, condition), body);
}

export interface ArithmeticFor {
  readonly node: Command;
  readonly init: Step;
  readonly test: Step;
  readonly step: Step;
  readonly body: Step;
}

export function runArithmeticFor(shell: Shell, { node, init, test, step, body }: ArithmeticFor): Task<number> {
  const thenTest = (status: number): Task<number> =>
    status === FAILED ? ready(FAILED) : runTest(shell, node, test, FAILED);
  return loop(shell, (turn) => andThen(runTest(shell, node, turn === 0 ? init : step, FAILED), thenTest), body);
}

export interface For {
  readonly node: Extract<Command, { kind: "for" | "select" }>;
  /** Undefined for the positional parameters. */
  readonly words: Fields | undefined;
  readonly body: Step;
}

export function* runFor(shell: Shell, { node, words, body }: For): Task<number> {
  shell.line = node.line;
  if (!isName(node.name)) {
    shell.warn(`\`${node.name}': not a valid identifier`);
    shell.status = 1;
    return 1;
  }
  const substitutions = shell.substitutionDescriptors;
  let bytes = 0;
  try {
    const items = words ? yield* words(shell) : shell.positional.all();
    bytes = bytesOf(items);
    shell.process.hold(bytes);
    if (node.kind === "select") return yield* loop(shell, (turn) => choose(shell, node, items, turn), body);
    return yield* loop(
      shell,
      (turn) => (turn < items.length ? take(shell, node, items[turn]!) : ready(FINISHED)),
      body,
    );
  } finally {
    shell.process.release(bytes);
    closeSubstitutions(shell, substitutions);
  }
}

function take(shell: Shell, node: For["node"], item: string): Task<number> {
  const attention = begin(shell, node);
  if (attention === DONE && !shell.options.xtrace) return setLoopVariable(shell, node.name, item);
  return takeAfter(attention, shell, node, item);
}

function takeAfter(attention: Task<void>, shell: Shell, node: For["node"], item: string): Task<number> {
  const traced = andThen(attention, () => (shell.options.xtrace ? trace(shell, printCommand(node)) : DONE));
  return andThen(traced, () => setLoopVariable(shell, node.name, item));
}

function setLoopVariable(shell: Shell, name: string, item: string): Task<number> {
  const cell = shell.variables.find(name);
  if (cell?.has(Attribute.Readonly)) {
    shell.warn(`${name}: readonly variable`);
    return ready(FAILED);
  }
  if (!cell?.has(Attribute.Nameref)) return andThen(assign(shell, name, item), again);
  // A loop over a nameref points it at each variable in turn.
  shell.variables.setText(shell.variables.edit(name), item);
  return again();
}

const again = (): Task<number> => SUCCESS;

/** One turn of `select`. */
function* choose(shell: Shell, node: For["node"], items: readonly string[], turn: number): Task<number> {
  if (items.length === 0) return FINISHED;
  if (turn === 0) yield* begin(shell, node);
  for (let showMenu = turn === 0 || !shell.setting("REPLY"); ; showMenu = true) {
    shell.printError(
      (showMenu ? menuOf(items, Number(shell.setting("COLUMNS")) || 80) : "") + (shell.setting("PS3") ?? "#? "),
    );
    yield* shell.catchUp();
    if ((yield* runBuiltin(shell, shell.interpreter.builtins.get("read")!, [])) !== 0) {
      yield* shell.print("\n");
      return FAILED;
    }
    const reply = shell.setting("REPLY");
    if (reply) return yield* setLoopVariable(shell, node.name, items[Number(parseDecimal(reply)) - 1] ?? "");
  }
}
