import { andThen, DONE, Failure, isReady, type Task } from "@sandshell/bashkit-base";
import { type OpenOptions, SystemError } from "@sandshell/bashkit-vfs";
import { compileFields } from "../expand/fields.ts";
import { closeSubstitutions } from "../expand/substitution.ts";
import { compileText } from "../expand/word.ts";
import { type OpenFile, TextFile } from "../kernel/open-file.ts";
import { FOR_APPENDING, FOR_READING, FOR_WRITING } from "../kernel/process-files.ts";
import { assignReference, referenceIn } from "../state/assign.ts";
import { proceed } from "../state/proceed.ts";
import type { Shell, Step } from "../state/shell.ts";
import type { Redirect, RedirectOperator } from "../syntax/tree.ts";
import { reported } from "./errors.ts";
import { conclude } from "./traps.ts";

/** `{name}>file` takes the first free descriptor from here. */
const FIRST_NAMED = 10;

const MODES: Readonly<Partial<Record<RedirectOperator, OpenOptions>>> = {
  "<": FOR_READING,
  "<>": { read: true, write: true, create: true },
  ">>": FOR_APPENDING,
  "&>>": FOR_APPENDING,
};

/** A redirection failed, which fails its command and no more. */
class RedirectError extends Failure {}

/** What redirections replaced, to put back when their command ends. */
export class Undo {
  private readonly saved: [descriptor: number, file: OpenFile | undefined][] = [];

  constructor(private readonly shell: Shell) {}

  /** Takes over the caller's reference to `file`. */
  replace(descriptor: number, file: OpenFile | undefined): void {
    this.saved.push([descriptor, this.shell.process.descriptors.swap(descriptor, file)]);
  }

  restore(): void {
    const { descriptors } = this.shell.process;
    for (let entry = this.saved.pop(); entry; entry = this.saved.pop()) descriptors.set(entry[0], entry[1]);
  }

  /** Makes the redirections last, as `exec` does. */
  keep(): void {
    const { shell } = this;
    for (const [descriptor, file] of this.saved.splice(0)) {
      if (descriptor === 0) shell.ownInput = shell.process.descriptors.find(0);
      file?.release();
    }
  }
}

export type Redirection = (shell: Shell, undo: Undo) => Task<void>;

/** A redirection to a file or a descriptor. */
interface Link {
  readonly where: number | string;
  readonly operator: RedirectOperator;
  readonly mode: OpenOptions;
  /** The target, before expansion. */
  readonly written: string;
}

export function compileRedirect(redirect: Redirect): Redirection {
  const { operator } = redirect;
  const where = redirect.descriptor ?? (operator[0] === "<" ? 0 : 1);
  if ("body" in redirect || operator === "<<<") {
    const text = "body" in redirect ? compileText(redirect.body, "none") : compileText(redirect.target, "start");
    return (shell, undo) => feed(shell, undo, where, text(shell), operator === "<<<" ? "\n" : "");
  }
  const target = compileFields([redirect.target]);
  const link: Link = {
    where,
    operator: redirect.operator,
    mode: MODES[redirect.operator] ?? FOR_WRITING,
    written: redirect.target.text,
  };
  const connectTo = (shell: Shell, undo: Undo, fields: readonly string[]): Task<void> =>
    connect(shell, undo, link, fields);
  return (shell, undo) => proceed(target(shell), connectTo, shell, undo);
}

/** Applies redirections from left to right. Returns false, with a message, if one fails. */
export function* applyRedirects(shell: Shell, redirections: readonly Redirection[], undo: Undo): Task<boolean> {
  try {
    for (let index = 0; index < redirections.length; index++) {
      const task = redirections[index]!(shell, undo);
      if (task !== DONE) yield* task;
    }
    return true;
  } catch (thrown) {
    if (!(thrown instanceof RedirectError)) throw thrown;
    shell.warn(thrown.message);
    return false;
  }
}

/** A compound command with its redirections. */
export function* runRedirected(shell: Shell, redirections: readonly Redirection[], body: Step): Task<number> {
  const undo = new Undo(shell);
  const substitutions = shell.substitutionDescriptors;
  try {
    if (yield* applyRedirects(shell, redirections, undo)) return yield* body(shell);
  } catch (thrown) {
    throw reported(shell, thrown);
  } finally {
    undo.restore();
    closeSubstitutions(shell, substitutions);
  }
  return yield* conclude(shell, 1);
}

function* feed(shell: Shell, undo: Undo, where: number | string, text: Task<string>, ending: string): Task<void> {
  yield* install(shell, undo, where, new TextFile((yield* text) + ending, shell.process.budget.memory));
}

function connect(shell: Shell, undo: Undo, link: Link, fields: readonly string[]): Task<void> {
  const { where, operator, mode, written } = link;
  if (fields.length !== 1) throw new RedirectError(`${written}: ambiguous redirect`);
  const target = fields[0]!;
  const duplicates = operator === "<&" || operator === ">&";
  if (duplicates && /^(?:[0-9]+-?|-)$/.test(target)) return duplicate(shell, undo, where, target, written);
  // `>&file` is `&>file`.
  if (duplicates && (operator === "<&" || where !== 1)) throw new RedirectError(`${target}: ambiguous redirect`);
  const isGuarded = shell.options.noclobber && mode === FOR_WRITING && operator !== ">|";
  const opening = isGuarded ? openUnlessFile(shell, target) : shell.process.files.open(target, mode);
  if (isReady(opening)) return attach(shell, undo, link, opening.value);
  return andThen(finishOpening(target, opening), (file) => attach(shell, undo, link, file));
}

function* openUnlessFile({ process: { files } }: Shell, path: string): Task<OpenFile> {
  if ((yield* files.find(path))?.kind === "file") throw new RedirectError(`${path}: cannot overwrite existing file`);
  return yield* files.open(path, FOR_WRITING);
}

function* finishOpening(path: string, opening: Task<OpenFile>): Task<OpenFile> {
  try {
    return yield* opening;
  } catch (thrown) {
    throw thrown instanceof SystemError ? new RedirectError(`${path}: ${thrown.message}`) : thrown;
  }
}

function attach(shell: Shell, undo: Undo, { where, operator }: Link, file: OpenFile): Task<void> {
  const installed = install(shell, undo, where, file);
  if (operator === ">&" || operator[0] === "&") undo.replace(2, file.retain());
  return installed;
}

/** `>&2`, `>&3-` and `>&-` */
function* duplicate(shell: Shell, undo: Undo, where: number | string, target: string, written: string): Task<void> {
  const { descriptors } = shell.process;
  if (target === "-") {
    const descriptor =
      typeof where === "number" ? where : Number.parseInt(yield* shell.interpreter.expand(shell, `\${${where}-}`), 10);
    if (!(descriptor >= 0)) throw new RedirectError(`${where}: ambiguous redirect`);
    if (descriptors.find(descriptor)) undo.replace(descriptor, undefined);
    return;
  }
  const source = Number.parseInt(target, 10);
  if (source === where) return;
  const file = descriptors.find(source);
  if (!file) throw new RedirectError(`${/^[0-9]/.test(written) ? source : written}: Bad file descriptor`);
  yield* install(shell, undo, where, file.retain());
  if (target.endsWith("-")) descriptors.set(source, undefined);
}

function install(shell: Shell, undo: Undo, where: number | string, file: OpenFile): Task<void> {
  const { descriptors } = shell.process;
  try {
    const descriptor = typeof where === "number" ? where : descriptors.free(FIRST_NAMED);
    if (typeof where === "number" || shell.shopt.varredir_close) undo.replace(descriptor, file);
    else descriptors.set(descriptor, file);
    return typeof where === "number" ? DONE : assignReference(shell, referenceIn(where), `${descriptor}`);
  } catch (thrown) {
    throw thrown instanceof Failure ? new RedirectError(`${where}: ${thrown.message}`) : thrown;
  }
}
