// How `read` shares a line out among variables.
import { andThen, DONE, Failure, isReady, PAUSE, type Task } from "@sandshell/bashkit-base";
import type { Separators } from "../../expand/separators.ts";
import { assign, assignArray, assignElement, assignReference, referenceIn } from "../../state/assign.ts";
import { isAssociative } from "../../state/references.ts";
import type { Shell } from "../../state/shell.ts";
import { isName } from "../../syntax/index.ts";
import type { Line } from "./line.ts";

export class Fields {
  private readonly text: string;
  private readonly masked: string;
  private at: number;

  constructor(
    { text, masked = text }: Line,
    private readonly separators: Separators,
  ) {
    this.text = text;
    this.masked = masked;
    this.at = separators.skipBlanks(masked, 0);
  }

  get isUsedUp(): boolean {
    return this.at >= this.text.length;
  }

  next(): string {
    const start = this.at;
    const end = this.separators.fieldEnd(this.masked, start);
    this.at = this.separators.skipSeparator(this.masked, end);
    return this.text.slice(start, end);
  }

  /** All that is left. A single field loses its separator: `IFS=: read x <<< a:` gives `a`, and `a:b:` stays whole. */
  rest(): string {
    const start = this.at;
    const field = this.next();
    if (this.isUsedUp) return field;
    let end = this.text.length;
    while (end > start && this.separators.isBlank(this.text, end - 1)) end--;
    return this.text.slice(start, end);
  }
}

/** A field for each name from `first` on, and the rest of the line for the last. */
export function assignFields(shell: Shell, names: readonly string[], fields: Fields, first = 0): Task<void> {
  for (let at = first; at < names.length; at++) {
    const name = names[at]!;
    const text = at === names.length - 1 ? fields.rest() : fields.next();
    const task = isName(name) ? assign(shell, name, text) : assignReference(shell, referenceIn(name), text);
    if (!isReady(task)) return andThen(task, () => assignFields(shell, names, fields, at + 1));
  }
  return DONE;
}

export function checkIndexedArray(shell: Shell, name: string): void {
  if (!isName(name)) throw new Failure(`\`${name}': not a valid identifier`);
  if (isAssociative(shell, name)) throw new Failure(`${name}: not an indexed array`);
}

export function* assignAllFields(shell: Shell, name: string, fields: Fields): Task<void> {
  checkIndexedArray(shell, name);
  yield* assignArray(shell, name, []);
  for (let index = 0; !fields.isUsedUp; index++) {
    yield* assignElement(shell, name, index, fields.next());
    if (shell.process.step()) yield PAUSE;
  }
}
