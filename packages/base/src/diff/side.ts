/** One of the two texts, as the stages of a diff see it. */
export interface Side {
  /** A number for each line, the same for equal lines. */
  readonly ids: Int32Array;
  /** 1 for each line that has been found to have no partner on the other side. */
  readonly changed: Uint8Array;
}
