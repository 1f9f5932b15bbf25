/** A checksum in the making. */
export interface Digest<Result = string> {
  update(chunk: string): void;
  result(): Result;
}
