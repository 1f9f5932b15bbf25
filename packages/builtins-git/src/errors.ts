/** Ends the command with git's own words, which do not start with its name as other commands' do. */
export class Refusal {
  constructor(
    readonly text: string,
    readonly status: number,
  ) {}
}

export const fatal = (message: string): Refusal => new Refusal(`fatal: ${message}\n`, 128);

export const error = (message: string, status = 1): Refusal => new Refusal(`error: ${message}\n`, status);

export const unsupported = (what: string): Refusal => fatal(`${what} is not supported in this sandbox`);

export const prefixLines = (prefix: string, text: string): string =>
  `${prefix}${text.replaceAll("\n", `\n${prefix}`)}\n`;

export const hint = (text: string): string => prefixLines("hint: ", text);

/** No file can have a longer path, and work on a path's folders grows with the square of its length. */
export const LONGEST_PATH = 4096;

export function checkLength(path: string): void {
  if (path.length > LONGEST_PATH) throw fatal(`'${path.slice(0, 40)}...': File name too long`);
}
