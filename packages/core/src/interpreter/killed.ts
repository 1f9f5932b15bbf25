// What the shell says when a signal ends a command.
import type { Process } from "../kernel/process.ts";
import { describeSignal, Signal } from "../kernel/signals.ts";
import type { Shell } from "../state/shell.ts";
import { printCommand } from "../syntax/index.ts";
import type { Command } from "../syntax/tree.ts";

const endingOf = ({ killedBy, status }: Process): string =>
  killedBy === undefined ? (status === 0 ? "Done" : `Exit ${status}`) : describeSignal(killedBy);

/** A line for each process of a job, unless the last ended by itself or by an everyday signal. */
export function reportJob(shell: Shell, processes: readonly Process[], commands: readonly Command[]): void {
  const { killedBy } = processes.at(-1)!;
  if (killedBy === undefined || killedBy === Signal.INT || killedBy === Signal.PIPE || killedBy === Signal.TERM) return;
  const lines = processes.map((process, index) => {
    const command = `${index > 0 ? "| " : ""}${printCommand(commands[index]!, shell.process)}`;
    return `${`${process.pid}`.padStart(5)} ${endingOf(process).padEnd(24)}${command}`;
  });
  shell.warn(lines.join("\n     "));
}

/** The same for a job that the shell was waiting for, where TERM gets a word too. */
export function reportForeground(shell: Shell, processes: readonly Process[], commands: readonly Command[]): void {
  if (processes.at(-1)!.killedBy === Signal.TERM) shell.printError("Terminated\n");
  else reportJob(shell, processes, commands);
}
