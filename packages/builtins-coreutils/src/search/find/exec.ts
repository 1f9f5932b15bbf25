// -exec, -execdir, -ok and -okdir.
import { Failure, quoteValue, type Task } from "@sandshell/bashkit-base";
import { Device, type WalkEntry } from "@sandshell/bashkit-core";
import { asSystemError, dirName } from "@sandshell/bashkit-vfs";
import { confirm } from "../../files/confirm.ts";
import { COMMAND_LINE_BYTES, sizeOfWords, substitute } from "../command-line.ts";
import type { Primary } from "./expression.ts";
import type { Search } from "./search.ts";

/** A file as a command is to see it. */
interface Subject {
  readonly word: string;
  readonly cwd: string | undefined;
}

const asGiven = ({ path }: WalkEntry): Subject => ({ word: path, cwd: undefined });
const inItsFolder = ({ path, name }: WalkEntry): Subject => ({
  word: name === "/" ? name : `./${name}${path.endsWith("/") ? "/" : ""}`,
  cwd: dirName(path),
});

export function readCommand(search: Search, name: string): Primary {
  const asks = name.startsWith("-ok");
  const subjectOf = name.endsWith("dir") ? inItsFolder : asGiven;
  if (subjectOf === inItsFolder) checkPath(search, name);
  const words: string[] = [];
  for (let word = search.argument(name); word !== ";"; word = search.argument(name)) {
    if (word === "+" && !asks && words.at(-1)?.includes("{}")) {
      const batch = new Batch(search, withoutBraces(words, name));
      search.finishers.push(() => batch.flush());
      return (file) => batch.add(subjectOf(file));
    }
    words.push(word);
  }
  if (words.length === 0) throw new Failure(`invalid argument \`;' to \`${name}'`);
  return (file) => runOnce(search, words, subjectOf(file), asks ? file.path : undefined);
}

function withoutBraces(words: readonly string[], name: string): string[] {
  const last = words.at(-1)!;
  const command = words.slice(0, -1);
  if (command.some((word) => word.includes("{}")))
    throw new Failure(`Only one instance of {} is supported with ${name} ... +`);
  if (last === "{}") return command;
  const form = quoteValue(`${name} ... {} +`);
  throw new Failure(`In ${form} the ${quoteValue("{}")} must appear by itself, but you specified ${quoteValue(last)}`);
}

/** A relative entry would run whatever the folders being searched happen to hold. */
function checkPath({ ctx }: Search, name: string): void {
  const entry = ctx.env
    .get("PATH")
    ?.split(":")
    .find((folder) => !folder.startsWith("/"));
  if (entry === undefined) return;
  const danger = `included in the PATH environment variable, which is insecure in combination with the ${name} action of find.`;
  throw new Failure(
    entry === "" || entry === "."
      ? `The current directory is ${danger}  Please remove the current directory from your $PATH (that is, remove ".", doubled colons, or leading or trailing colons)`
      : `The relative path ${quoteValue(entry)} is ${danger}  Please remove that entry from $PATH`,
  );
}

function* runOnce(
  search: Search,
  words: readonly string[],
  { word, cwd }: Subject,
  askedPath: string | undefined,
): Task<boolean> {
  const { ctx } = search;
  const argv = substitute(words, "{}", word, ctx.meter);
  if (askedPath === undefined) return yield* succeeds(search, argv, cwd);
  return (
    (yield* confirm(ctx, `< ${words[0]} ... ${askedPath} > ? `)) &&
    (yield* succeeds(search, argv, cwd, new Device("null")))
  );
}

function* succeeds(search: Search, argv: readonly string[], cwd: string | undefined, stdin?: Device): Task<boolean> {
  const { ctx } = search;
  yield* search.flush();
  try {
    const child = yield* ctx.spawn(argv, { cwd, stdin });
    const status = yield* ctx.process.waitFor(child);
    if (child.killedBy) yield* ctx.warn(`${quoteValue(argv[0]!)} terminated by signal ${child.killedBy}`);
    return status === 0;
  } catch (thrown) {
    yield* ctx.warn(`${quoteValue(argv[0]!)}: ${asSystemError(thrown).message}`);
    return false;
  }
}

/** Gathers files for `{} +`, until the command line is full or the folder changes. */
class Batch {
  private files: string[] = [];
  private cwd: string | undefined = undefined;
  private size = 0;

  constructor(
    private readonly search: Search,
    private readonly command: readonly string[],
  ) {}

  *add({ word, cwd }: Subject): Task<boolean> {
    if (cwd !== this.cwd || this.size + word.length + 1 > COMMAND_LINE_BYTES) yield* this.flush();
    if (this.files.length === 0) this.size = sizeOfWords(this.command);
    this.files.push(word);
    this.size += word.length + 1;
    this.cwd = cwd;
    return true;
  }

  *flush(): Task<void> {
    const { search, files } = this;
    this.files = [];
    if (files.length > 0 && !(yield* succeeds(search, [...this.command, ...files], this.cwd))) search.ctx.status = 1;
  }
}
