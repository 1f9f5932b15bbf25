/** Why the command cannot start a script, and the status to end with. */
export class Refusal extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

export const usageError = (message: string): Refusal =>
  new Refusal(`${message}\nTry 'bashkit --help' for more information.`, 2);
