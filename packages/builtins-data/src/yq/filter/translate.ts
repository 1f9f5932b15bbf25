// yq's expressions are jq's with other spellings and precedence, so they are rewritten word by word.
import { Failure } from "@sandshell/bashkit-base";
import { isGroup, split, type Token, tokenize, wordsIn } from "./tokens.ts";

/** What an expression takes from outside. Each gives jq source. */
export interface Outside {
  env(name: string, asText: boolean): string;
  load(path: string, asText: boolean): string;
}

// biome-ignore format: a table
const RENAMED: ReadonlyMap<string, string> = new Map([
  ["di", "$di"], ["documentIndex", "$di"], ["document_index", "$di"], ["fi", "$fi"], ["fileIndex", "$fi"], ["file_index", "$fi"],
  ["filename", "$filename"], ["@csv", "to_csv"], ["@tsv", "to_tsv"], ["@json", "to_json(0)"], ["sortKeys", "sort_keys"],
  ["ascii_upcase", "upcase"], ["~", "null"],
]);

/** These have no meaning for bare values, or another one in jq. */
const UNSUPPORTED = new Set(
  (
    "... key path parent line column style anchor alias comments line_comment head_comment foot_comment split_doc eval envsubst " +
    "to_yaml from_yaml @yaml to_props @props to_xml from_xml @xml now shuffle capture match"
  ).split(" "),
);

/** Loosest first. The operators of one level bind to the left. */
const LEVELS: readonly RegExp[] = [
  /^;$/,
  /^,$/,
  /^(?:and|or)$/,
  /^\|$/,
  /^(?:[-+|]?=|\*=[+?dnc]*)$/,
  /^(?:[=!]=|[<>]=?)$/,
  /^\/\/$/,
  /^[-+]$/,
  /^(?:\*[+?dnc]*|[/%])$/,
];
const MAX_OPERATORS = 500;

export const isAssignment = (token: Token): boolean => typeof token === "string" && LEVELS[4]!.test(token);
export const isOperator = (token: Token): boolean =>
  typeof token === "string" && LEVELS.some((level) => level.test(token));

export class Translator {
  private depth = 0;

  constructor(private readonly outside: Outside) {}

  /** `operand` may wrap each operand of the outermost operators, for `eval-all`. */
  expression(tokens: readonly Token[], operand = (terms: readonly Token[]): string => this.term(terms)): string {
    if (++this.depth > MAX_OPERATORS) throw new Failure("the expression is too long");
    const text = this.operation(tokens, operand);
    this.depth--;
    return text;
  }

  private operation(tokens: readonly Token[], operand: (terms: readonly Token[]) => string): string {
    for (const level of LEVELS) {
      // A pipe groups to the right, so that `as` reaches all that follows. A minus with nothing before it is a sign.
      const isHere = (token: Token, at: number): boolean =>
        typeof token === "string" && level.test(token) && !(token === "-" && (at === 0 || isOperator(tokens[at - 1]!)));
      const at = level === LEVELS[3] ? tokens.findIndex(isHere) : tokens.findLastIndex(isHere);
      if (at < 0) continue;
      const [before, operator, after] = [tokens.slice(0, at), tokens[at] as string, tokens.slice(at + 1)];
      if (before.length === 0 || after.length === 0) throw new Failure(`'${operator}' expects 2 args but there is 1`);
      if (operator !== "|") return combine(this.expression(before, operand), operator, this.expression(after, operand));
      const variable = before.at(-2) === "as" && before.at(-1);
      const source = this.expression(variable ? before.slice(0, -2) : before, operand);
      return `(${source}${variable ? ` as ${variable}` : ""} | ${this.expression(after)})`;
    }
    const reduce = tokens.indexOf("ireduce");
    if (reduce < 0) return operand(tokens);
    return `(reduce ${operand(tokens.slice(0, reduce - 2))} as ${tokens[reduce - 1]} ${this.arguments(tokens[reduce + 1]!, ";")})`;
  }

  /** A value and the steps that follow it. Each step is optional, since yq finds nothing inside a scalar. */
  term(tokens: readonly Token[]): string {
    let text = "";
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at]!;
      const next = tokens[at + 1];
      if (typeof token === "object") text += this.bracketed(token, text !== "" && text !== "-");
      else if (token === "?") continue;
      else if (token === "." && typeof next === "string" && next[0] === '"')
        text += `${text ? "" : "."}[${this.string(tokens[++at] as string)}]?`;
      else if (token === ".") text += text ? "" : ".";
      else if (/^\.[^.]/.test(token)) text += `${text ? "" : "."}${stepOf(token.slice(1))}`;
      else if (UNSUPPORTED.has(token)) throw new Failure(`'${token}' is not supported in this sandbox`);
      else if (text !== "" && text !== "-")
        throw new Failure(`bad expression, or one that this sandbox does not support, at '${token}'`);
      else if (token[0] === '"') text += this.string(token);
      else if (isGroup(next, "(") && token !== "-") text += this.call(token, tokens[++at]!);
      else text += RENAMED.get(token) ?? (token === ".." ? "(..)" : token);
    }
    return text;
  }

  private bracketed(group: Exclude<Token, string>, followsValue: boolean): string {
    const { open, tokens } = group;
    if (open === "(") return `(${this.expression(tokens)})`;
    if (open === "[") {
      const inside = split(tokens, ":")
        .map((part) => this.expression(part))
        .join(":");
      return followsValue ? `[${inside}]?` : `[${inside}]`;
    }
    const pairs = split(tokens, ",")
      .filter((pair) => pair.length > 0)
      .map((pair) => {
        const [key, value] = split(pair, ":");
        if (!value) throw new Failure("bad expression, a map needs a key and a value for each entry");
        return `(${this.expression(key!)} | tostring): (${this.expression(value)})`;
      });
    return `{${pairs.join(", ")}}`;
  }

  private call(name: string, group: Token): string {
    const [argument = ""] = wordsIn([group]);
    if (name === "env" || name === "strenv") return `(${this.outside.env(argument, name === "strenv")})`;
    if (name !== "load" && name !== "load_str")
      return (RENAMED.get(name) ?? name) + this.arguments(group, name === "sub" ? "," : ";");
    const path = /^\(*("(?:[^"\\]|\\[^(])*")\)*$/.exec(this.arguments(group, ";"))?.[1];
    if (!path) throw new Failure(`${name} of anything but a string or strenv() is not supported in this sandbox`);
    return this.outside.load(JSON.parse(path), name === "load_str");
  }

  private arguments(group: Token, separator: string): string {
    if (!isGroup(group, "(")) throw new Failure("bad expression, expected `(`");
    const parts = split(group.tokens, ";").flatMap((part) => split(part, separator));
    return `(${parts.map((part) => this.expression(part)).join("; ")})`;
  }

  /** yq keeps a backslash that escapes nothing, as in a regex. */
  private string(literal: string): string {
    return literal.replace(/\\\(((?:[^()"]|"[^"]*"|\([^()]*\))*)\)|\\(.)|[\n\t]/gs, (whole, inner, escaped) => {
      if (inner !== undefined) return `\\(${this.expression(tokenize(inner))})`;
      if (escaped === undefined) return JSON.stringify(whole).slice(1, -1);
      return '"\\nrt'.includes(escaped) ? whole : `\\${whole}`;
    });
  }
}

function stepOf(key: string): string {
  if (key === "*") return "[]?";
  if (key.includes("*")) throw new Failure(`a wildcard in the key '${key}' is not supported in this sandbox`);
  return `[${/^(?:0|[1-9][0-9]*)$/.test(key) ? `${key}, "${key}"` : JSON.stringify(key)}]?`;
}

function combine(left: string, operator: string, right: string): string {
  const wildcard = /^[=!]=$/.test(operator) && /^"[^"\\]*\*[^"\\]*"$/.test(right);
  if (wildcard) {
    const regex = `^${right
      .slice(1, -1)
      .replace(/[^\w *?]/g, "\\$&")
      .replace(/[*?]/g, (mark) => (mark === "*" ? ".*" : "."))}$`;
    return `((${left} | tostring | test(${JSON.stringify(regex)})) ${operator} true)`;
  }
  if (operator === "+") return `_sum(${left}; ${right})`;
  if (operator === "+=") return `((${right}) as $more | ${left} |= _sum(.; $more))`;
  if (operator.startsWith("*=")) return `((${right}) as $more | ${left} |= _times(.; $more; "${operator.slice(2)}"))`;
  if (operator[0] === "*") return `_times(${left}; ${right}; "${operator.slice(1)}")`;
  // Comparing with nothing is false, where in jq it is nothing.
  if (operator === "==" || operator === "!=")
    return `(([${left}] | if . == [] then null else .[] end) ${operator} ${right})`;
  return `(${left} ${operator} ${right})`;
}
