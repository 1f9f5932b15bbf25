// The web's events, with no tree to bubble through, and cancellation.
import { hidden } from "./define.ts";

type Listener = ((event: Event) => void) | { handleEvent(event: Event): void };

class Event {
  target: EventTarget | null = null;

  constructor(readonly type: string) {}
}

class CustomEvent extends Event {
  readonly detail: unknown;

  constructor(type: string, { detail = null }: { detail?: unknown } = {}) {
    super(type);
    this.detail = detail;
  }
}

class EventTarget {
  readonly #listeners = new Map<string, Map<Listener, { once?: boolean }>>();

  addEventListener(type: string, listener: Listener, options?: AddEventListenerOptions): void {
    const listeners = this.#listeners.get(type) ?? new Map();
    this.#listeners.set(type, listeners.set(listener, { once: options?.once }));
    options?.signal?.addEventListener("abort", () => listeners.delete(listener));
  }

  removeEventListener(type: string, listener: Listener): void {
    this.#listeners.get(type)?.delete(listener);
  }

  dispatchEvent(event: Event): boolean {
    event.target = this;
    for (const [listener, { once }] of [...(this.#listeners.get(event.type) ?? [])]) {
      if (once) this.removeEventListener(event.type, listener);
      if (typeof listener === "function") listener.call(this, event);
      else listener.handleEvent(event);
    }
    return true;
  }
}

class AbortSignal extends EventTarget {
  aborted = false;
  reason: unknown;
  onabort: ((event: Event) => void) | null = null;

  static abort(reason?: unknown): AbortSignal {
    return abort(new AbortSignal(), reason);
  }

  static timeout(delay: number): AbortSignal {
    const signal = new AbortSignal();
    const reason = new DOMException("The operation was aborted due to timeout", "TimeoutError");
    setTimeout(() => abort(signal, reason), delay).unref();
    return signal;
  }

  static any(signals: Iterable<AbortSignal>): AbortSignal {
    const joint = new AbortSignal();
    for (const signal of signals) {
      if (signal.aborted) abort(joint, signal.reason);
      signal.addEventListener("abort", () => abort(joint, signal.reason));
    }
    return joint;
  }

  throwIfAborted(): void {
    if (this.aborted) throw this.reason;
  }
}

function abort(
  signal: AbortSignal,
  reason: unknown = new DOMException("This operation was aborted", "AbortError"),
): AbortSignal {
  if (signal.aborted) return signal;
  Object.assign(signal, { aborted: true, reason });
  const event = new Event("abort");
  signal.dispatchEvent(event);
  signal.onabort?.(event);
  return signal;
}

class AbortController {
  readonly signal = new AbortSignal();

  abort(reason?: unknown): void {
    abort(this.signal, reason);
  }
}

hidden(globalThis, { AbortController, AbortSignal, CustomEvent, Event, EventTarget });
