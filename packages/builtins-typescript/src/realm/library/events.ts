import { EventEmitter } from "events";
import { Readable } from "stream";
import { unavailable } from "../errors.ts";

/** The arguments of each event, for `for await`. */
function on(
  emitter: EventEmitter,
  name: string,
  { signal, close = [] }: { signal?: AbortSignal; close?: string[] } = {},
): AsyncIterable<unknown[]> {
  const queue = new Readable({ objectMode: true, signal, read() {} });
  const listeners = new Map<string, (...args: unknown[]) => void>([
    ["error", (error) => queue.destroy(error as Error)],
    [name, (...args) => queue.push(args)],
    ...close.map((end) => [end, () => queue.push(null)] as const),
  ]);
  for (const [event, listener] of listeners) {
    emitter.on(event, listener);
    queue.once("close", () => emitter.off(event, listener));
  }
  return queue[Symbol.asyncIterator]();
}

const { once: onceWithoutOptions } = EventEmitter;

function once(emitter: EventEmitter, name: string, options?: { signal?: AbortSignal }): Promise<unknown[]> {
  return options?.signal ? Promise.reject(unavailable("events.once with a signal")) : onceWithoutOptions(emitter, name);
}

export const events = Object.assign(EventEmitter, { on, once });
