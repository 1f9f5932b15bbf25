/** What one bounded piece of work gave. */
export interface Progress {
  readonly output: string;
  /** How many bytes of the input it took. */
  readonly used: number;
  /** The deflate stream is complete. */
  readonly ended: boolean;
}

/** An inflater or a deflater of raw deflate data. */
export interface Engine {
  /** The most that one `push` can give. */
  readonly maxOutput: number;
  /** An empty input means that there is no more. Call again with what was not used. */
  push(input: Uint8Array): Progress;
  close(): void;
}
