/**
 * Something that a script did wrong, in the words that it should see. Whoever runs the command adds its name.
 * Not an `Error`: a stack trace costs as much as a whole short call, and must never reach a script.
 */
export class Failure {
  constructor(
    readonly message: string,
    /** The exit status, where it is not the command's usual one for trouble. */
    readonly status?: number,
  ) {}
}
