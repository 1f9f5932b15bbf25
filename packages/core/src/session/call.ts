import { andThen, fromUnicode, Stop, type Task, toBytes, toUnicode, UNMETERED } from "@sandshell/bashkit-base";
import { asSystemError, dirName, normalizePath } from "@sandshell/bashkit-vfs";
import { INTERPRETER } from "../builtins/index.ts";
import { setOption } from "../builtins/set.ts";
import { bytesIn, type FileContents } from "../host/contents.ts";
import { BROKERS, type Broker } from "../host/execution.ts";
import { ask, type ExecEvent } from "../host/hooks.ts";
import { HostInput, HostOutput, type Sink } from "../host/streams.ts";
import { runScript, runToExit } from "../interpreter/program.ts";
import { runStandardInput } from "../interpreter/standard-input.ts";
import { Descriptors } from "../kernel/descriptors.ts";
import { Device } from "../kernel/devices.ts";
import { Kernel } from "../kernel/kernel.ts";
import { REFUSED } from "../kernel/machine.ts";
import { type OpenFile, TextFile } from "../kernel/open-file.ts";
import { Attribute } from "../state/cell.ts";
import { Shell } from "../state/shell.ts";
import { importVariable } from "../state/special-variables.ts";
import { Dialogue } from "./interactive.ts";
import type { ExecuteOptions } from "./options.ts";
import type { ExecResult } from "./result.ts";
import type { Session } from "./session.ts";

/** After any other error the folder may still be there, and a script meant for it must not run in its parent. */
const FOLDER_IS_GONE = new Set(["ENOENT", "ENOTDIR", "EACCES", "ELOOP"]);

const STOP_STATUS = { deadline: 124, limit: 125, cancelled: 130 } as const;

export const CANCELLED = new Stop("cancelled", "cancelled");

/** One run of a script: a kernel, and a shell that borrows the session's state. */
export class Call {
  readonly kernel: Kernel;
  private readonly stdout: HostOutput;
  private readonly stderr: HostOutput;

  constructor(
    private readonly session: Session,
    private readonly script: FileContents,
    private readonly options: ExecuteOptions,
    /** For a call that the host takes part in. */
    private readonly partner?: Broker | Dialogue,
  ) {
    const { limits } = session;
    const { stdin, onOutput, capture = options.stdout || options.stderr ? 0 : limits.maxOutputBytes } = options;
    const { stdout, stderr } = onOutput ? observers(onOutput) : options;
    const kept = Math.min(capture, limits.maxOutputBytes);
    const sinkLimit = session.options.maxOutputBytes ?? Number.POSITIVE_INFINITY;
    this.stdout = new HostOutput("stdout", kept, stdout, sinkLimit);
    this.stderr = new HostOutput("stderr", kept, stderr, sinkLimit);
    const descriptors = new Descriptors([inputOf(stdin), this.stdout, this.stderr]);
    this.kernel = new Kernel(session, descriptors, options.timeoutMs ?? limits.timeoutMs);
    if (partner instanceof Dialogue) this.kernel.endsWithMain = true;
    else if (partner) BROKERS.set(this.kernel, partner);
    this.kernel.hostContext = options.context;
    this.kernel.onHangUp = ({ pid, argv }) =>
      this.stderr.announce(`bash: hung up an idle background job: ${pid} ${argv.join(" ")}\n`);
    this.kernel.start(this.kernel.main, this.run(bytesIn(script)));
  }

  /** Whether the session's state is whole, as it is at an interactive shell's prompt. */
  get isResting(): boolean {
    return this.partner instanceof Dialogue && this.partner.atPrompt;
  }

  /** Once the kernel has ended. */
  result(): ExecResult {
    const { stop, main } = this.kernel;
    const { stdout, stderr } = this;
    if (stop) stderr.announce(`bash: stopped: ${stop.message}\n`);
    const exitCode = stop ? STOP_STATUS[stop.reason] : main.status!;
    const result = {
      stdout: toUnicode(stdout.captured),
      stderr: toUnicode(stderr.captured),
      stdoutBytes: toBytes(stdout.captured),
      stderrBytes: toBytes(stderr.captured),
      exitCode,
      success: exitCode === 0,
      error: stop && toUnicode(stop.message),
      stdoutTruncated: stdout.truncated,
      stderrTruncated: stderr.truncated,
    };
    this.session.lastExitCode = exitCode;
    const afterExec = this.session.options.hooks?.afterExec;
    if (afterExec)
      void (async () => afterExec({ ...this.event(), result }))().catch((error) => this.session.report(error));
    return result;
  }

  private event(): ExecEvent {
    return { script: toUnicode(bytesIn(this.script)), context: this.options.context };
  }

  private *run(script: string): Task<number> {
    const { session, options } = this;
    const { main } = this.kernel;
    const beforeExec = session.options.hooks?.beforeExec;
    const refusal = beforeExec && (yield* ask(this.kernel, () => beforeExec(this.event())));
    if (refusal) {
      this.stderr.announce(`bash: ${refusal}\n`);
      return REFUSED;
    }
    yield* session.storage.prepare();
    const shell = new Shell(main, INTERPRETER, session.state);
    if (options.arg0 !== undefined) shell.name = fromUnicode(options.arg0);
    if (options.args) shell.setPositional(options.args.map(fromUnicode));
    shell.origin = options.origin ?? "command";
    for (const name of options.shellOptions ?? []) setOption(shell, name, true);
    main.files.umask = session.umask;
    const depth = options.env || options.cwd !== undefined ? shell.variables.pushScope("temporary") : 0;
    try {
      if (depth) this.bindForCall(shell, depth);
      main.files.cwd = session.storage.recallFolder(shell.folder);
      if (!main.files.cwd && !(yield* this.enterFolder(shell))) return 1;
      return yield* runToExit(shell, () => this.runBody(shell, script));
    } finally {
      shell.variables.meter = UNMETERED;
      if (depth) shell.variables.popScope();
      this.saveState(shell);
    }
  }

  private runBody(shell: Shell, script: string): Task<number> {
    if (this.partner instanceof Dialogue) return this.partner.run(shell, () => this.saveState(shell));
    const ran = runScript(shell, script.includes("\0") ? script.replaceAll("\0", "") : script);
    return shell.origin === "stdin" ? andThen(ran, () => runStandardInput(shell)) : ran;
  }

  private saveState(shell: Shell): void {
    const { session } = this;
    const { variables, functions, aliases, shopt, folderStack, startedAt } = shell;
    const { folder } = this.options.cwd === undefined ? shell : session.state;
    session.state = { variables, functions, aliases, shopt, folder, folderStack, startedAt };
    session.umask = shell.process.files.umask;
  }

  private bindForCall(shell: Shell, depth: number): void {
    const { env = {}, cwd } = this.options;
    const bind = (name: string, text: string | undefined): void => {
      const cell = shell.variables.editAt(name, depth);
      cell.attributes = Attribute.Exported;
      shell.variables.setText(cell, text);
    };
    for (const [name, value] of Object.entries(env)) bind(fromUnicode(name), fromUnicode(value));
    if (cwd === undefined) return;
    shell.folder = normalizePath(fromUnicode(cwd), shell.folder);
    bind("PWD", shell.folder);
    bind("OLDPWD", shell.setting("OLDPWD"));
  }

  /** If the session's folder has gone, it moves up and says so. If the one given for this call is missing, nothing runs. */
  private *enterFolder(shell: Shell): Task<boolean> {
    const { files } = shell.process;
    try {
      yield* files.changeFolder(shell.folder);
      this.session.storage.rememberFolder(shell.folder, files.cwd!);
      return true;
    } catch (thrown) {
      const { code, message } = asSystemError(thrown);
      const problem = `bash: ${shell.folder}: ${message}`;
      if (!FOLDER_IS_GONE.has(code)) {
        this.stderr.announce(`${problem}\n`);
        return false;
      }
      do shell.folder = dirName(shell.folder);
      while (shell.folder !== "/" && !(yield* files.allows(`${shell.folder}/.`, 0)));
      importVariable(shell.variables, "PWD", shell.folder);
      const isLasting = this.options.cwd === undefined;
      this.stderr.announce(isLasting ? `${problem}; the working folder is now ${shell.folder}\n` : `${problem}\n`);
      if (isLasting && shell.folder !== "/") yield* files.changeFolder(shell.folder);
      return isLasting;
    }
  }
}

/** Sinks that hand whole characters to `onOutput`. */
function observers(onOutput: NonNullable<ExecuteOptions["onOutput"]>): Record<"stdout" | "stderr", Sink> {
  const observer = (stream: "stdout" | "stderr"): Sink => {
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    return (bytes) => void onOutput({ stdout: "", stderr: "", [stream]: decoder.decode(bytes, { stream: true }) });
  };
  return { stdout: observer("stdout"), stderr: observer("stderr") };
}

function inputOf(stdin: ExecuteOptions["stdin"]): OpenFile {
  if (stdin === undefined) return new Device("null");
  return typeof stdin === "string" || stdin instanceof Uint8Array ? new TextFile(bytesIn(stdin)) : new HostInput(stdin);
}
