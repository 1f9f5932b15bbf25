import { Failure } from "@sandshell/bashkit-base";

/** A word of a yq expression, or all that stands between a pair of brackets. */
export type Token = string | Group;

export interface Group {
  readonly open: "(" | "[" | "{";
  readonly tokens: readonly Token[];
}

const WORD = new RegExp(
  [
    /#.*/,
    /"(?:\\\((?:[^()"]|"[^"]*"|\([^()]*\))*\)|\\.|[^"\\])*"/,
    /\.\.\.?/,
    /\.[^ \t\n;}{:[\],|.()=!"?][^ \t\n;}{:[\],|.()=!?]*/,
    /[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?/,
    /[$@]?[A-Za-z_]\w*/,
    /\*=?[+?dnc]+(?!\w)|[-+*|=!<>]=|\/\//,
    /[^ \t\n]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const CLOSERS = { "(": ")", "[": "]", "{": "}" } as const;
const MAX_NESTING = 100;

export function tokenize(source: string): Token[] {
  const open: { readonly open: Group["open"]; readonly tokens: Token[] }[] = [{ open: "(", tokens: [] }];
  for (const [word] of source.matchAll(WORD)) {
    const { open: opener, tokens } = open.at(-1)!;
    if (word === "(" || word === "[" || word === "{") {
      if (open.push({ open: word, tokens: [] }) > MAX_NESTING) throw new Failure("the expression is nested too deeply");
      tokens.push(open.at(-1)!);
    } else if (word === ")" || word === "]" || word === "}") {
      if (open.length === 1 || word !== CLOSERS[opener])
        throw new Failure(`bad expression, got an unexpected \`${word}\``);
      open.pop();
    } else if (word[0] !== "#") tokens.push(word);
  }
  if (open.length > 1) throw new Failure(`bad expression, could not find matching \`${CLOSERS[open.at(-1)!.open]}\``);
  return open[0]!.tokens;
}

export function split(tokens: readonly Token[], separator: string): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token === separator) parts.push([]);
    else parts.at(-1)!.push(token);
  }
  return parts;
}

export const isGroup = (token: Token | undefined, open: Group["open"]): token is Group =>
  typeof token === "object" && token.open === open;

export const wordsIn = (tokens: readonly Token[]): string[] =>
  tokens.flatMap((token) => (typeof token === "string" ? token : wordsIn(token.tokens)));
