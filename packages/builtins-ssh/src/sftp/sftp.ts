import { escapeGlob, Failure, type Task, toLowerCase } from "@sandshell/bashkit-base";
import { type Builtin, builtin, type Context, type Input } from "@sandshell/bashkit-core";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { FileTrouble } from "../files/copy.ts";
import { isFolder } from "../files/side.ts";
import { Connection } from "../node/connection.ts";
import { RemoteFiles } from "../node/remote-files.ts";
import type { Policy } from "../policy.ts";
import {
  describeAccounts,
  destinationOf,
  lacking,
  OPENSSH,
  remotePathOf,
  SHARED_OPTIONS,
  TROUBLE,
  targetOf,
} from "../target.ts";
import { runCommand } from "./commands.ts";
import { Session } from "./session.ts";
import { wordsOf } from "./words.ts";

export const sftpCommand = (policy: Policy): Builtin =>
  builtin({
    name: "sftp",
    summary: "run a batch of file commands on an allowed host",
    usage: "[OPTION]... [USER@]HOST[:PATH]",
    notes: `Commands: get put ls cd pwd mkdir rmdir rm rename ln chmod lcd lpwd lmkdir bye.\n${describeAccounts(policy)}`,
    matches: OPENSSH,
    options: {
      batch: {
        short: "b",
        long: false,
        value: "FILE",
        help: "read FILE, or - for standard input, and stop at a failure",
      },
      port: { short: "P", long: false, value: "PORT", help: "the port to connect to" },
      recursive: { short: "r", long: false, help: "let get and put copy folders" },
      preserve: { short: "p", long: false, help: "keep modes and times" },
      ...SHARED_OPTIONS,
      ...lacking("46ABDFJNRSXacflsv"),
    },
    operands: [1, 2],
    *run(ctx, { options, operands: [operand = "", localPath] }) {
      const { batch, quiet, recursive, preserve } = options;
      const destination = remotePathOf(operand) ?? destinationOf(operand);
      const connection = new Connection(ctx, targetOf(policy, destination, options));
      try {
        const input = yield* openBatch(ctx, batch);
        const remote = yield* RemoteFiles.open(connection);
        const isQuiet = batch !== undefined || quiet === true;
        if (!isQuiet) yield* ctx.writeError(`Connected to ${destination.host}.\n`);
        const flags = (recursive ? "r" : "") + (preserve ? "p" : "");
        const session = new Session(ctx, remote, yield* remote.realPath("."), flags, isQuiet);
        if (destination.path) {
          const path = session.pathOf(destination.path);
          if (localPath !== undefined || !isFolder(yield* remote.find(path)))
            return yield* attempt(
              session,
              runCommand(session, ["get", "--", destination.path, escapeGlob(localPath ?? "")]),
            );
          yield* session.announce(`Changing to: ${path}`);
          session.cwd = yield* remote.realPath(path);
        }
        return yield* runLines(session, input, batch !== undefined);
      } finally {
        connection.close();
      }
    },
  });

function* openBatch(ctx: Context, batch = "-"): Task<Input> {
  try {
    return yield* ctx.openInput(batch);
  } catch (thrown) {
    throw new Failure(`${batch}: ${asSystemError(thrown).message}`, TROUBLE);
  }
}

function* runLines(session: Session, input: Input, stopsAtFailure: boolean): Task<number> {
  for (let line = yield* input.readLine(); line !== undefined; line = yield* input.readLine()) {
    // `-` lets a line fail, and `@` keeps it from being shown.
    const [, prefixes = "", text = ""] = /^[ \t]*([-@]*)(.*)$/s.exec(line)!;
    if (!prefixes.includes("@")) yield* session.ctx.write(`sftp> ${line}\n`);
    if (/^(?:bye|exit|quit)(?![^ \t\r])/.test(toLowerCase(text))) break;
    yield* session.ctx.stdout.flush();
    const status = yield* attempt(session, runLine(session, text));
    if (status !== 0 && stopsAtFailure && !prefixes.includes("-")) return status;
  }
  return 0;
}

function* runLine(session: Session, text: string): Task<void> {
  const words = wordsOf(text);
  if (words.length > 0) yield* runCommand(session, words);
}

/** Gives a command's status. */
function* attempt(session: Session, command: Task<void>): Task<number> {
  session.hasFailed = false;
  try {
    yield* command;
  } catch (thrown) {
    if (!(thrown instanceof FileTrouble)) throw thrown;
    yield* session.fail(thrown.message);
  }
  return session.hasFailed ? 1 : 0;
}
