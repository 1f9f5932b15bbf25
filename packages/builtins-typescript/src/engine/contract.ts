// All that crosses between the engine and the realm, the code of ours that runs inside it.

/** What the realm can call. */
export interface Natives {
  /** Calls a service. The request is the JSON of its name and arguments. The reply is bytes, text or a marked `Reply`. */
  ask(request: string, bytes?: ArrayBufferLike): string | ArrayBuffer;
  /** As the service `print`, which scripts use more than any other. The text must be well formed. */
  print(text: string, descriptor: number): void;
  /** The text must be well formed. */
  toUtf8(text: string): ArrayBuffer;
  /** A module gives its namespace, or a promise of it. `source` holds no NUL. */
  evaluate(source: string, filename: string, flags: number): unknown;
  /** Runs promise jobs until there are none. */
  runJobs(): void;
  /** 0 for pending, 1 for fulfilled, 2 for rejected; negative for what is no promise. */
  promiseState(value: unknown): number;
  promiseResult(promise: unknown): unknown;
}

export const NATIVES = ["ask", "print", "toUtf8", "evaluate", "runJobs", "promiseState", "promiseResult"] as const;

/** Starts a reply that is JSON, to which it is only white space. */
export const JSON_MARK = "\r";

export interface Reply {
  readonly value?: unknown;
  readonly error?: { readonly name: string; readonly message: string; readonly code?: string };
}

export const EvalFlag = { script: 0, module: 1, compileOnly: 32 } as const;

/** What the engine can call. */
export interface Hooks {
  /** Runs the program, and ends through the service `exit`. */
  start(startup: string): void;
  /** Must not throw: a failure waits for `loadImport`. */
  resolveImport(importer: string, specifier: string): string;
  loadImport(name: string): string;
  trackRejection(promise: Promise<unknown>, reason: unknown, isHandled: number): void;
}

export const HOOKS = ["start", "resolveImport", "loadImport", "trackRejection"] as const;
