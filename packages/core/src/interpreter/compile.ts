// Turns the syntax tree into closures, once, so that a loop does not walk it again.
import { andThen, ready, type Task } from "@sandshell/bashkit-base";
import { compileFields } from "../expand/fields.ts";
import { compileText } from "../expand/word.ts";
import { SUCCESS } from "../state/jumps.ts";
import type { Shell, Step } from "../state/shell.ts";
import type { Command, List, Pipeline, Word } from "../syntax/tree.ts";
import {
  compileArithmeticTest,
  compileMatcher,
  concluding,
  runCase,
  runChain,
  runIf,
  runList,
  tested,
} from "./branches.ts";
import { compileCondition } from "./conditional.ts";
import { defineFunction } from "./function.ts";
import { runArithmeticFor, runFor, runWhile } from "./loops.ts";
import { compileRedirect, runRedirected } from "./redirect.ts";
import { compileSimple } from "./simple.ts";
import { runCoprocess, runInBackground, runPipeline, runSubshell, type Stage } from "./subshells.ts";
import { runTimed } from "./time.ts";

/** With `isLast`, the shell ends after these commands, so a program at the end may take over its process. */
export function compileList(list: List, isLast = false): Step {
  const steps = list.map((command, index) => compileCommand(command, isLast && index === list.length - 1));
  return steps.length === 1 ? steps[0]! : (shell) => runList(shell, steps);
}

export function compileCommand(node: Command, isLast = false): Step {
  switch (node.kind) {
    case "simple":
      return compileSimple(node, isLast);
    case "group":
      return compileList(node.body);
    case "redirected": {
      const redirections = node.redirects.map(compileRedirect);
      const body = compileCommand(node.command);
      return (shell) => {
        shell.line = node.line;
        return runRedirected(shell, redirections, body);
      };
    }
    case "chain": {
      const links = [{ operator: undefined, command: node.first }, ...node.rest].map(
        ({ operator, command }, index) => ({
          operator,
          step: compileCommand(command, isLast && index === node.rest.length),
        }),
      );
      return (shell) => runChain(shell, links);
    }
    case "if": {
      const branches = node.branches.map(({ condition, body }) => ({
        condition: compileList(condition),
        body: compileList(body),
      }));
      const compiled = { branches, otherwise: node.otherwise && compileList(node.otherwise) };
      return (shell) => runIf(shell, compiled);
    }
    case "case": {
      const clauses = node.clauses.map(({ patterns, body, terminator }) => ({
        patterns: patterns.map(compileMatcher),
        body: compileList(body),
        terminator,
      }));
      const compiled = { node, subject: compileText(node.subject, "start"), clauses };
      return (shell) => runCase(shell, compiled);
    }
    case "arithmetic":
      return concluding(node, compileArithmeticTest(node.expression));
    case "conditional":
      return concluding(node, compileCondition(node.condition));
    case "while":
    case "until": {
      const condition = compileList(node.condition);
      const body = compileList(node.body);
      return (shell) => runWhile(shell, condition, body, node.kind === "until");
    }
    case "for":
    case "select": {
      const compiled = { node, words: node.words && compileFields(node.words), body: compileList(node.body) };
      return (shell) => runFor(shell, compiled);
    }
    case "arithmetic-for": {
      const [init, test, step] = [node.init, node.test, node.step].map(compileClause) as [Step, Step, Step];
      const compiled = { node, init, test, step, body: compileList(node.body) };
      return (shell) => runArithmeticFor(shell, compiled);
    }
    case "function": {
      const body = compileLazily(node.body);
      return (shell) => defineFunction(shell, node, body);
    }
    case "subshell": {
      const body = compileList(node.body, true);
      return (shell) => runSubshell(shell, node, body);
    }
    case "pipeline":
      return compilePipeline(node);
    case "background": {
      const { command } = node;
      const isPlainPipeline = command.kind === "pipeline" && !command.negated && !command.timed;
      const stages = (isPlainPipeline ? command.stages : [command]).map(compileStage);
      return (shell) => runInBackground(shell, node, stages);
    }
    case "coproc": {
      const body = compileCommand(node.body, true);
      return (shell) => runCoprocess(shell, node, body);
    }
  }
}

export function compileLazily(node: Command): Step {
  let step: Step | undefined;
  return (shell) => {
    step ??= compileCommand(node);
    return step(shell);
  };
}

/** An empty clause of `for ((;;))` is true. */
const compileClause = (word: Word): Step =>
  /^[ \t\n]*$/.test(word.text) ? () => SUCCESS : compileArithmeticTest(word);

/** A stage or a job is in a subshell already, so `( )` adds none. */
function compileStage(node: Command): Stage {
  return { node, step: node.kind === "subshell" ? compileList(node.body, true) : compileCommand(node, true) };
}

function compilePipeline({ stages, negated, timed }: Pipeline): Step {
  const compiled = stages.length > 1 ? stages.map(compileStage) : undefined;
  const lastInShell = compiled && compileLazily(stages.at(-1)!);
  const plain: Step = compiled ? (shell) => runPipeline(shell, compiled, lastInShell!) : compileList(stages);
  const signed: Step = negated ? (shell) => andThen(tested(shell, plain), (status) => negate(shell, status)) : plain;
  return timed ? (shell) => runTimed(shell, timed, signed) : signed;
}

function negate(shell: Shell, status: number): Task<number> {
  if (!shell.jump) shell.status = status === 0 ? 1 : 0;
  return ready(shell.status);
}
