// File modes, as chmod reads them and ls shows them.

/** One operator of a mode with what follows it, such as the `+x` of `ug+x-w`. */
export interface ModeChange {
  readonly operator: "+" | "-" | "=";
  /** The bits of the classes named before the operator; 0 if none were, and then the umask has a say. */
  readonly who: number;
  readonly bits: number;
  /** `X`: execute, for directories and for what somebody may execute already. */
  readonly search: boolean;
  /** For `u=g`, the bits of the class to copy. */
  readonly copied: number;
  /** Which of setuid and setgid a directory keeps, since they were not spelt out. */
  readonly keptOnDirectory: number;
}

export interface ModeContext {
  readonly isDirectory: boolean;
  readonly umask: number;
}

const ALL = 0o7777;
const SET_ID = 0o6000;
const [READ, WRITE, EXECUTE] = [0o444, 0o222, 0o111];
const CLASSES: Readonly<Record<string, number>> = { u: 0o4700, g: 0o2070, o: 0o1007, a: ALL };
const PERMISSIONS: Readonly<Record<string, number>> = { r: READ, w: WRITE, x: EXECUTE, s: SET_ID, t: 0o1000 };
const ACTION = /([-+=])([0-7]+$|[ugo]|[rwxXst]*)/gy;
/** Far beyond any real mode, and quick to apply to each of many files. */
export const MAX_MODE_LENGTH = 4096;

/** Reads `644` or `u+x,go=rX`. Undefined if the text is not a mode. */
export function parseMode(text: string): readonly ModeChange[] | undefined {
  if (text.length > MAX_MODE_LENGTH) return undefined;
  const changes = /^[0-7]+$/.test(text)
    ? // `chmod 755` leaves a directory's setgid bit; `chmod 00755` clears it.
      [octalChange("=", text, text.length < 5)]
    : text.split(",").flatMap(parseClause);
  return changes.every((change) => change !== undefined) ? changes : undefined;
}

const union = (letters: string, table: Readonly<Record<string, number>>): number =>
  [...letters].reduce((bits, letter) => bits | (table[letter] ?? 0), 0);

function parseClause(clause: string): (ModeChange | undefined)[] {
  const classes = /^[ugoa]*/.exec(clause)![0];
  const who = union(classes, CLASSES);
  const actions = [...clause.slice(classes.length).matchAll(ACTION)];
  if (actions.length === 0 || classes + actions.map(([action]) => action).join("") !== clause) return [undefined];
  return actions.map(([, sign, letters = ""]) => {
    const operator = sign as ModeChange["operator"];
    if (/^\d/.test(letters)) return who ? undefined : octalChange(operator, letters, false);
    const bits = union(letters, PERMISSIONS);
    const copied = union(letters, CLASSES) & 0o777;
    const keptOnDirectory = SET_ID & ~(bits & (who || ALL));
    return { operator, who, bits, search: letters.includes("X"), copied, keptOnDirectory };
  });
}

function octalChange(operator: ModeChange["operator"], digits: string, isShort: boolean): ModeChange | undefined {
  const bits = Number.parseInt(digits, 8);
  if (bits > ALL) return undefined;
  return { operator, who: ALL, bits, search: false, copied: 0, keptOnDirectory: isShort ? SET_ID & ~bits : 0 };
}

/** The twelve permission bits after the changes. */
export function applyMode(
  changes: readonly ModeChange[],
  oldMode: number,
  { isDirectory, umask }: ModeContext,
): number {
  let mode = oldMode & ALL;
  for (const { operator, who, bits, search, copied, keptOnDirectory } of changes) {
    const kept = isDirectory ? keptOnDirectory : 0;
    let wanted = bits;
    for (const permission of [READ, WRITE, EXECUTE]) if (mode & copied & permission) wanted |= permission;
    if (search && (isDirectory || mode & EXECUTE)) wanted |= EXECUTE;
    wanted &= (who || ~umask) & ~kept;
    if (operator === "=") mode &= ~(who || ALL) | kept;
    mode = operator === "-" ? mode & ~wanted : mode | wanted;
  }
  return mode;
}

/** `rwxr-xr-x`, with `s`, `S`, `t` and `T` for the special bits. */
export function formatPermissions(mode: number): string {
  const triple = (bits: number, special: number, marks: string): string =>
    (bits & 4 ? "r" : "-") + (bits & 2 ? "w" : "-") + (special ? marks : "-x")[bits & 1];
  return (
    triple(mode >> 6, mode & 0o4000, "Ss") + triple(mode >> 3, mode & 0o2000, "Ss") + triple(mode, mode & 0o1000, "Tt")
  );
}
