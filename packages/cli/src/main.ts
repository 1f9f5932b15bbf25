import { Bash } from "@sandshell/bashkit";
import { type CommandLine, parseCommandLine } from "./command-line.ts";
import { Refusal } from "./refusal.ts";
import { chooseScript } from "./script.ts";
import { hostStreams, type Streams } from "./streams.ts";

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
  const { help, version } = commandLine.flags;
  if (!help && !version) return runScript(commandLine, streams);
  const { helpText, versionText } = await import("./help.ts");
  await streams.stdout(Buffer.from(`${help ? await helpText() : versionText()}\n`));
  return 0;
}

// Ctrl-C has no handler on purpose: dying of the signal, as bash does, is what stops a loop in the calling shell.
async function runScript(commandLine: CommandLine, streams: Streams): Promise<number> {
  const { text, ...invocation } = chooseScript(commandLine);
  const { exitCode } = await new Bash().execute(text, { ...invocation, ...streams });
  return exitCode;
}
