import { andThen, type Task } from "@sandshell/bashkit-base";
import type { Output } from "@sandshell/bashkit-core";

/** The next piece of a reply may be long in coming, so none is held back. */
export const writeNow = (output: Output, text: string): Task<void> => andThen(output.write(text), () => output.flush());
