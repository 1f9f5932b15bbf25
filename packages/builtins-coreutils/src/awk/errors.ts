import { Failure } from "@sandshell/bashkit-base";

/** Ends a running program, with status 2. Whoever catches it knows the line and the record, and adds them. */
export class Fatal extends Failure {}

/** A fault in the text of a program, which then never starts. */
export const programError = (where: string, message: string): Failure => new Failure(`${where}: error: ${message}`, 1);
