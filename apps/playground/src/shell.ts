// The page's shell, apart from the page: a terminal on a session, which can be swapped for an earlier one.
import type { Bash } from "@sandshell/bashkit";
import { Terminal } from "@sandshell/bashkit-terminal";
import { visible } from "./text.ts";
import { type Cause, type Step, Timeline } from "./timeline.ts";

export const CTRL_C = "\x03";
const ERASE_LINE = "\x05\x15";
const BY_JOBS: Cause = { kind: "event", text: "Background jobs" };

export type Activity = "ready" | "continuing" | "running" | "interrupted" | "exited";

export interface Display {
  /** A promise holds the command back until the text is shown. */
  write(data: string): unknown;
  /** Called when the activity or the timeline has changed. */
  refresh(): void;
}

export class Shell {
  activity: Activity = "running";
  timeline: Timeline;
  private terminal!: Terminal;
  private columns = 80;
  /** The lines of the command that is being entered or run. */
  private lines: string[] = [];
  /** What a shell sets as it starts, such as PS2, is no step of the visitor's. */
  private isStarting = true;
  /** What the page wants done to the session once the running command has ended. */
  private readonly edits: (() => void)[] = [];

  constructor(
    private session: Bash,
    private readonly display: Display,
  ) {
    this.timeline = new Timeline(session);
    this.start();
  }

  get isBusy(): boolean {
    return this.activity === "running" || this.activity === "interrupted";
  }

  send(keys: string): void {
    if (this.activity === "exited") this.start();
    else if (this.activity === "running" && keys.includes(CTRL_C)) this.become("interrupted");
    this.terminal.send(keys);
  }

  /** Types a command, in place of whatever is being typed or run. */
  run(command: string): void {
    this.send(`${this.activity === "ready" || this.activity === "exited" ? ERASE_LINE : CTRL_C}${command}\r`);
  }

  /** Ctrl-C the first time. A script can trap that, so the second time the whole shell is cancelled. */
  stop(): void {
    if (this.activity === "interrupted") this.session.cancel();
    else this.send(CTRL_C);
  }

  resize(columns: number): void {
    this.columns = columns;
    this.terminal.resize(columns);
  }

  /** Changes the session from outside, as a step of its own. It waits for a running command to end. */
  async edit<T>(description: string, change: (session: Bash) => T): Promise<T> {
    if (this.isBusy) await new Promise<void>((proceed) => this.edits.push(proceed));
    if (this.isBusy) return this.edit(description, change);
    const result = change(this.session);
    this.timeline.record(this.session, { kind: "event", text: description });
    this.display.refresh();
    return result;
  }

  undo(): void {
    if (!this.isBusy) this.travel("undid", this.timeline.undo());
  }

  redo(): void {
    if (!this.isBusy) this.travel("redid", this.timeline.redo());
  }

  /** Drops everything, whatever is running, for another session. */
  startOver(session: Bash): void {
    this.timeline = new Timeline(session);
    this.switchTo(session);
  }

  private travel(verb: string, step: Step | undefined): void {
    if (!step) return;
    this.terminal.send(ERASE_LINE);
    this.note(`\r\x1b[J${verb}: ${visible(step.cause.text)}`);
    this.switchTo(this.timeline.present.fork());
  }

  private switchTo(session: Bash): void {
    const old = this.session;
    this.session = session;
    old.cancel();
    this.start();
  }

  private start(): void {
    const { session } = this;
    // A session that has been left still has a few last words, which nobody should see.
    const whileCurrent =
      <Value>(callback: (value: Value) => unknown) =>
      (value: Value): unknown =>
        session === this.session && callback(value);
    this.activity = "running";
    this.lines = [];
    this.isStarting = true;
    session.clearCancel();
    this.terminal = new Terminal(session, {
      columns: this.columns,
      history: this.terminal?.history,
      write: whileCurrent((data) => this.display.write(data)),
      onLine: whileCurrent((line) => this.lineEntered(line)),
      onPrompt: whileCurrent((isContinuation) => (isContinuation ? this.become("continuing") : this.settle("ready"))),
    });
    void this.terminal.closed.then(whileCurrent((status) => this.closed(status)));
  }

  private lineEntered(line: string): void {
    if (this.lines.length === 0) this.timeline.record(this.session, BY_JOBS);
    this.lines.push(line);
    this.become("running");
  }

  private closed(status: number): void {
    const wasForced = this.activity === "interrupted";
    this.settle("exited");
    if (wasForced) this.start();
    else this.note(`The shell ended with status ${status}. Type to start another.`);
  }

  private settle(activity: "ready" | "exited"): void {
    const text = this.lines.splice(0).join("\n");
    if (this.isStarting) this.timeline.present = this.session.fork();
    else this.timeline.record(this.session, text ? { kind: "command", text } : BY_JOBS);
    this.isStarting = false;
    this.become(activity);
  }

  private become(activity: Activity): void {
    this.activity = activity;
    if (!this.isBusy) for (const proceed of this.edits.splice(0)) proceed();
    this.display.refresh();
  }

  private note(text: string): void {
    this.display.write(`\x1b[0;2;3m${text}\x1b[m\r\n`);
  }
}
