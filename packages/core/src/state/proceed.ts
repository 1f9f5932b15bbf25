import { isReady, type Task } from "@sandshell/bashkit-base";
import type { Shell } from "./shell.ts";

type Next<Data, A, B> = (shell: Shell, data: Data, value: A) => Task<B>;

/** `andThen` for the interpreter's hot paths: `next` is handed what it needs, so that no closure has to be made. */
export function proceed<Data, A, B>(task: Task<A>, next: Next<Data, A, B>, shell: Shell, data: Data): Task<B> {
  return isReady(task) ? next(shell, data, task.value) : proceedLater(task, next, shell, data);
}

function* proceedLater<Data, A, B>(task: Task<A>, next: Next<Data, A, B>, shell: Shell, data: Data): Task<B> {
  return yield* next(shell, data, yield* task);
}
