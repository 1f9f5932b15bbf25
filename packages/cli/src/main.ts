import { isatty } from "node:tty";
import { Bash, type BashOptions, BashTool, type ExecutionProfile } from "@sandshell/bashkit";
import { type CommandLine, parseCommandLine } from "./command-line.ts";
import { extensionsOf } from "./extensions.ts";
import type { Flags } from "./flags.ts";
import { Refusal, refusing, usageError } from "./refusal.ts";
import { jsonOf, runScript } from "./run-script.ts";
import { chooseScript } from "./script.ts";
import { optionsOf } from "./session.ts";
import { loadState, saveState } from "./state-file.ts";
import { hostStreams, type Streams } from "./streams.ts";

const INTERRUPTED = 130;
const SCRIPT_FLAGS = ["c", "n", "e", "u", "x", "o", "json", "diff"] as const;

/** Runs the `bashkit` command on this process's streams. Resolves to its status once all output is written. */
export async function main(argv: readonly string[]): Promise<number> {
  const streams = hostStreams();
  try {
    return await dispatch(parseCommandLine(argv), streams);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await streams.stderr(Buffer.from(`bashkit: ${error.message}\n`));
    return error.status;
  }
}

async function dispatch(commandLine: CommandLine, streams: Streams): Promise<number> {
  const { flags, operands } = commandLine;
  if (flags.help || flags.version) {
    const { helpText, versionText } = await import("./help.ts");
    await streams.stdout(Buffer.from(`${flags.help ? await helpText() : versionText()}\n`));
    return 0;
  }
  if (commandLine.subcommand === "mcp") return serve(commandLine);
  if (flags.diff && flags["mount-overlay"]?.length !== 1) throw usageError("--diff needs exactly one --mount-overlay");
  const wantsPrompt = operands.length === 0 && !flags.c && !flags.json && isatty(0) && isatty(1);
  return wantsPrompt ? converse(flags, streams) : runOnce(commandLine, streams);
}

async function openSession<Kind extends Bash>(
  Session: new (options: BashOptions) => Kind,
  flags: Flags,
  profile?: ExecutionProfile,
): Promise<Kind> {
  const options = optionsOf(flags, profile);
  const extensions = await extensionsOf(flags, options);
  const bash = refusing(() => new Session({ ...options, extensions }));
  if (flags.state !== undefined) loadState(bash, flags.state, { env: options.env, cwd: flags.cwd });
  return bash;
}

async function converse(flags: Flags, streams: Streams): Promise<number> {
  const bash = await openSession(Bash, flags, "interactive");
  const { runPrompt } = await import("./prompt.ts");
  const status = await runPrompt(bash);
  if (flags.diff) await streams.stdout(patchOf(bash));
  if (flags.state !== undefined) saveState(bash, flags.state);
  return status;
}

async function serve({ flags, operands }: CommandLine): Promise<number> {
  const stray = SCRIPT_FLAGS.find((name) => flags[name] !== undefined);
  if (stray) throw usageError(`mcp: ${stray.length === 1 ? "-" : "--"}${stray} is only for running a script`);
  if (operands.length > 0) throw usageError(`mcp: extra operand '${operands[0]}'`);
  const tool = await openSession(BashTool, flags);
  const { serveMcp } = await import("./mcp.ts");
  await serveMcp(tool);
  if (flags.state !== undefined) saveState(tool, flags.state);
  return 0;
}

async function runOnce(commandLine: CommandLine, streams: Streams): Promise<number> {
  const { flags } = commandLine;
  const script = chooseScript(commandLine);
  const bash = await openSession(Bash, flags);
  const { result, interrupted } = await runScript(bash, script, flags, streams);
  const patch = flags.diff ? patchOf(bash) : undefined;
  if (flags.json) await streams.stdout(Buffer.from(jsonOf(result, patch?.toString())));
  else if (patch) await streams.stdout(patch);
  if (result.stdoutTruncated || result.stderrTruncated) {
    await streams.stderr(Buffer.from("bashkit: some output was discarded; --max-output-bytes raises the limit\n"));
  }
  if (flags.state !== undefined) saveState(bash, flags.state);
  // Dying of the signal, as bash does, is what stops a loop in the calling shell.
  if (interrupted && result.exitCode === INTERRUPTED) process.kill(process.pid, "SIGINT");
  return result.exitCode;
}

const patchOf = (bash: Bash): Buffer => Buffer.from(bash.changes({ format: "patch" }));
