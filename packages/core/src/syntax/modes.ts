// What a character means depends on where in a word it stands. Each such place is a mode.

export const Role = {
  text: 0,
  end: 1,
  open: 2,
  /** Ends the word, unless it pairs with an `open`. */
  close: 3,
  backslash: 4,
  singleQuote: 5,
  /** A single quote that hides the end of the word, yet stays in it and lets expansions happen: `"${x:-'}'}"`. */
  apostrophe: 6,
  doubleQuote: 7,
  dollar: 8,
  backtick: 9,
  /** Starts a process substitution, or else is text. */
  angle: 10,
  /** Starts a process substitution or a group in a pattern, or else ends the word. */
  operator: 11,
} as const;

export interface Mode {
  /** The role of each byte. */
  readonly roles: Uint8Array;
  /** Where text counts as double-quoted: the only characters that a backslash escapes. */
  readonly escapes: string | undefined;
  /** What must come before the input ends, if anything. */
  readonly closer: string | undefined;
  /** When `(` opens a group: after one of `?*+@!` if extglob is on, after one of them regardless, or anywhere. */
  readonly groups: "extglob" | "pattern" | "regex";
}

type Characters = Partial<Record<keyof typeof Role, string>>;

function mode(characters: Characters, { escapes, closer, groups = "extglob" }: Partial<Mode> = {}): Mode {
  const roles = new Uint8Array(256);
  for (const [role, members] of Object.entries(characters)) {
    for (const member of members) roles[member.charCodeAt(0)] = Role[role as keyof typeof Role];
  }
  return { roles, escapes, closer, groups };
}

const EXPANDING: Characters = { backslash: "\\", dollar: "$", backtick: "`" };
const UNQUOTED: Characters = { ...EXPANDING, singleQuote: "'", doubleQuote: '"' };
const AS_IF_QUOTED: Characters = { ...EXPANDING, apostrophe: "'", doubleQuote: '"' };
const DELIMITED: Characters = { ...UNQUOTED, end: " \t\n;&|)", operator: "<>(" };
const PARENTHESES: Characters = { open: "(", close: ")" };
const BRACKETS: Characters = { open: "[", close: "]" };
const ESCAPES = '$`\\"';
const IN_QUOTED_BRACES = { escapes: `${ESCAPES}}`, closer: "}" };

export const WORD = mode(DELIMITED);
/** Also stops at what could make the word an assignment. */
export const PLAIN_WORD = mode({ ...DELIMITED, open: "[=" });
/** The right of `==` in `[[`. */
export const PATTERN: Mode = { ...WORD, groups: "pattern" };
/** The right of `=~`. */
export const REGEX = mode({ ...DELIMITED, text: "|" }, { groups: "regex" });
/** The inside of `@(…)`, or of parentheses in a regex. */
export const GROUP = mode({ ...UNQUOTED, ...PARENTHESES }, { closer: ")" });
export const WHOLE_TEXT = mode(UNQUOTED);

export const DOUBLE_QUOTED = mode({ ...EXPANDING, end: '"' }, { escapes: ESCAPES, closer: '"' });
/** The inner quotes of `"${x:-"\a"}"`, where bash lets a backslash escape anything. */
export const NESTED_DOUBLE_QUOTED: Mode = { ...DOUBLE_QUOTED };
export const HERE_DOCUMENT = mode(EXPANDING, { escapes: "$`\\" });

/** Where an assignment may stand, `a[i + 1]=x` is one word. */
export const SUBSCRIPT = mode({ ...UNQUOTED, ...BRACKETS }, { closer: "]" });
export const ARGUMENT_SUBSCRIPT = mode({ ...DELIMITED, ...BRACKETS });
export const BRACED_SUBSCRIPT = mode({ ...UNQUOTED, ...BRACKETS, end: "}" }, { closer: "}" });

export const OPERAND = mode({ ...UNQUOTED, angle: "<>", end: "}" }, { closer: "}" });
export const QUOTED_OPERAND = mode({ ...AS_IF_QUOTED, end: "}" }, IN_QUOTED_BRACES);
/** In a here-document, `$'…'` is text. */
export const HERE_OPERAND: Mode = { ...QUOTED_OPERAND };
export const POSIX_QUOTED_OPERAND = mode({ ...AS_IF_QUOTED, text: "'", end: "}" }, IN_QUOTED_BRACES);
/** The pattern of `${x/pattern/by}`. */
export const SEARCH = mode({ ...UNQUOTED, end: "/}" }, { closer: "}" });
/** The offset of `${x:offset:length}`, where a colon may belong to a `?`. */
export const OFFSET = mode({ ...AS_IF_QUOTED, open: "?", close: ":", end: "}" }, IN_QUOTED_BRACES);

export const ARITHMETIC = mode({ ...AS_IF_QUOTED, ...PARENTHESES }, { escapes: ESCAPES, closer: ")" });
export const BRACKETED_ARITHMETIC = mode({ ...AS_IF_QUOTED, ...BRACKETS }, { escapes: ESCAPES, closer: "]" });
export const FOR_CLAUSE = mode({ ...AS_IF_QUOTED, ...PARENTHESES, end: ";" }, { escapes: ESCAPES, closer: ")" });
