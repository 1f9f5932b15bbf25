import { andThen, Failure, finish, type Task, UNMETERED } from "@sandshell/bashkit-base";
import { type Arguments, builtin, type Context, isKnown, WriteError } from "@sandshell/bashkit-core";
import { Editor } from "./editor.ts";
import { Feed, IO_TROUBLE, vital } from "./feed.ts";
import { editInPlace } from "./in-place.ts";
import { literalPath, Outside } from "./outside.ts";
import { Parser, VERSION } from "./parser.ts";
import { resolve, writtenPaths } from "./resolve.ts";
import type { Fragment } from "./scanner.ts";
import { Sink } from "./sink.ts";
import type { Settings } from "./tree.ts";

const USAGE = "[OPTION]... {script-only-if-no-other-script} [input-file]...";
const USAGE_HINT = `Usage: sed ${USAGE}\nTry 'sed --help' for more information.`;
const DEFAULT_LINE_LENGTH = 70;

const OPTIONS = {
  quiet: { short: "n", long: ["quiet", "silent"], help: "print only what the script asks for" },
  expression: { short: "e", value: "SCRIPT", help: "add SCRIPT to the commands" },
  file: { short: "f", value: "FILE", help: "add the contents of FILE to the commands" },
  regexpExtended: { short: "Er", help: "use extended regular expressions" },
  inPlace: { short: "i", value: "SUFFIX", optional: true, help: "edit the files, keeping backups if SUFFIX is given" },
  followSymlinks: { help: "with -i, edit the file that a symlink leads to" },
  lineLength: { short: "l", value: "N", help: "fold the output of the l command at N columns" },
  separate: { short: "s", help: "treat each file as a stream of its own" },
  nullData: { short: "z", long: ["null-data", "zero-terminated"], help: "lines end with NUL, not newline" },
  unbuffered: { short: "u", help: "leave unread input for the next command" },
  binary: { short: "b", help: "ignored" },
  posix: { help: "refuse GNU's commands, flags and addresses" },
  sandbox: { help: "refuse the e, r and w commands" },
  debug: { unsupported: true, help: "trace the script" },
} as const;

type SedArguments = Arguments<typeof OPTIONS>;

export const sed = builtin({
  name: "sed",
  summary: "edit streams of text with a script",
  usage: USAGE,
  usageHint: USAGE_HINT,
  matches: `GNU sed ${VERSION}`,
  options: OPTIONS,
  runs: (args) => (mayEvaluate(args) ? undefined : []),
  *run(ctx, args) {
    const fragments = yield* readScript(ctx, args);
    const names = [...args.operands];
    if (fragments.length === 0 && names.length > 0) fragments.push({ text: names.shift()!, origin: 1 });
    if (fragments.length === 0) {
      yield* ctx.writeError(`${USAGE_HINT}\n`);
      return 1;
    }
    try {
      return yield* runScript(ctx, fragments, names, args);
    } catch (thrown) {
      throw thrown instanceof WriteError ? new Failure(thrown.message, IO_TROUBLE) : thrown;
    }
  },
});

function* readScript(ctx: Context, { given }: SedArguments): Task<Fragment[]> {
  const fragments: Fragment[] = [];
  let expressions = 0;
  for (const { name, value = "" } of given) {
    if (name === "expression") fragments.push({ text: value, origin: ++expressions });
    if (name === "file")
      fragments.push({ text: yield* vital(ctx.readFile(value), `couldn't open file ${value}`), origin: value });
  }
  return fragments;
}

/** Whether the script has the command or the flag `e`, or cannot be seen. */
function mayEvaluate(args: SedArguments): boolean {
  const expressions = args.given.flatMap(({ name, value = "" }) => (name === "expression" ? [value] : []));
  const texts = expressions.length > 0 ? expressions : args.operands.slice(0, 1);
  if (args.options.file !== undefined || !texts.every(isKnown)) return true;
  const fragments = texts.map((text, at) => ({ text, origin: at + 1 }));
  const evaluatesIn = (bytes: boolean): boolean =>
    finish(new Parser(settingsOf(bytes, args, ""), UNMETERED).parse(fragments))
      .flatMap(({ command }) => (command.name === "s" ? command.afterwards : [command]))
      .some(({ name }) => name === "e");
  return evaluatesIn(false) || evaluatesIn(true);
}

function settingsOf(bytes: boolean, { options }: SedArguments, script: string): Settings {
  return {
    extended: options.regexpExtended === true,
    posix: options.posix === true,
    sandbox: options.sandbox === true,
    bytes,
    quiet: options.quiet === true || script === "#n" || script.startsWith("#n\n"),
    separator: options.nullData ? "\0" : "\n",
    lineLength: options.lineLength === undefined ? DEFAULT_LINE_LENGTH : Number.parseInt(options.lineLength, 10) || 0,
  };
}

function* runScript(ctx: Context, fragments: Fragment[], names: string[], args: SedArguments): Task<number> {
  const { inPlace, separate, unbuffered, followSymlinks = false } = args.options;
  const settings = settingsOf(ctx.byteLocale, args, fragments[0]!.text);
  const { separator } = settings;
  const statements = yield* new Parser(settings, ctx.meter).parse(fragments);
  const outside = new Outside(ctx, separator);
  for (const path of writtenPaths(statements)) yield* outside.create(path);
  const program = resolve(statements);

  let exitStatus: number | undefined;
  const edit = (stream: readonly string[], sink: Sink): Task<void> => {
    const feed = new Feed(ctx, stream, separator, inPlace !== undefined);
    const editor = new Editor(program, settings, feed, sink, outside, ctx.meter);
    return andThen(editor.run(), () => {
      exitStatus = editor.exitStatus;
      return outside.rewind();
    });
  };

  const stdout = new Sink(ctx.stdout, separator);
  if (inPlace !== undefined) {
    if (names.length === 0) throw new Failure("no input files", IO_TROUBLE);
    const how = { suffix: inPlace === true ? "" : inPlace, followSymlinks };
    for (const name of names) {
      yield* editInPlace(ctx, name, how, (output) => edit([literalPath(name)], new Sink(output, separator)));
      if (exitStatus !== undefined) break;
    }
  } else {
    const streams = names.length === 0 ? [["-"]] : separate ? names.map((name) => [name]) : [names];
    for (const stream of streams) if (exitStatus === undefined) yield* edit(stream, stdout);
  }
  yield* ctx.stdout.flush();
  if (unbuffered) ctx.stdin.giveBack();
  return ctx.status || (exitStatus ?? 0) % 256;
}
