/** Unwinds the engine, past any `catch` of the script's, and ends the command. */
export class Exit {
  constructor(
    readonly status: number,
    readonly reason?: string,
  ) {}
}
