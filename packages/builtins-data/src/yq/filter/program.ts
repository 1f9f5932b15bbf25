// The jq program that yq runs. It reads [number, fi, di, filename, document] for each document, and prints [number, path]
// and then the value for each result: the path, where it can be told, says whose looks the value keeps.
// It calls as few of jq's builtins as it can, since compiling them is most of a short run.
import { Failure } from "@sandshell/bashkit-base";
import { isGroup, split, type Token, tokenize, wordsIn } from "./tokens.ts";
import { isAssignment, isOperator, type Outside, Translator } from "./translate.ts";

const NAMED = "as [$number, $fi, $di, $filename, $document]";
const PRINT = "[$number, .[0]], .[1]";

/** Functions whose result is their input, edited. */
const EDITS = new Set(
  "del with explode sort_keys sortKeys sort sort_by reverse unique unique_by pick omit filter with_entries map_values".split(
    " ",
  ),
);

export function programOf(source: string, evalAll: boolean, outside: Outside): string {
  const tokens = tokenize(source);
  const translator = new Translator(outside);
  if (!evalAll || !joinsDocuments(tokens))
    return `$documents[] ${NAMED} | [[], $document] | ${traced(tokens.length > 0 ? tokens : ["."], translator)} | ${PRINT}`;

  // In eval-all, each operand of the first stage sees every document.
  const [first, ...rest] = split(tokens, "|");
  if (first!.some(isAssignment) || first!.at(-2) === "as")
    throw new Failure("an assignment across documents is not supported in this sandbox");
  const overAll = (inner: string): string => `($documents[] ${NAMED} | $document | ${inner})`;
  const joined = translator.expression(first!, (terms) =>
    terms.length === 1 && isGroup(terms[0], "[")
      ? `[${overAll(translator.expression(terms[0].tokens))}]`
      : overAll(translator.term(terms)),
  );
  const stages = rest.map((stage) => ` | ${tracedStage(stage, translator)}`).join("");
  const origin = isGroup(first![0], "[") ? "null" : "[]";
  return `$documents[0] ${NAMED} | ${joined} | [${origin}, .]${stages} | ${PRINT}`;
}

function joinsDocuments(tokens: readonly Token[]): boolean {
  const [first = []] = split(tokens, "|");
  const selectsByIndex =
    wordsIn(first).filter((word) => /^(?:fi|di|fileIndex|documentIndex|file_index|document_index|filename)$/.test(word))
      .length > 1;
  return (
    first.includes("ireduce") ||
    isGroup(first[0], "[") ||
    (selectsByIndex && first.some(isOperator)) ||
    (first.at(-2) === "as" && first.includes("select"))
  );
}

/** From [path, value] to more of the same. */
function traced(tokens: readonly Token[], translator: Translator): string {
  const alternatives = split(tokens, ",");
  if (alternatives.length > 1) return `(${alternatives.map((each) => `(${traced(each, translator)})`).join(", ")})`;
  const stages = split(tokens, "|");
  const isPipeline =
    stages.every((stage) => stage.length > 0) && !tokens.some((token) => token === "and" || token === "or");
  return (isPipeline ? stages : [tokens]).map((stage) => tracedStage(stage, translator)).join(" | ");
}

function tracedStage(stage: readonly Token[], translator: Translator): string {
  if (stage.at(-2) === "as") return `(.[1] | ${translator.expression(stage.slice(0, -2))}) as ${stage.at(-1)}`;
  if (stage.length === 1 && isGroup(stage[0], "(")) return `(${traced(stage[0].tokens, translator)})`;
  const filter = translator.expression(stage);
  if (isPath(stage))
    return `(.[0] as $from | .[1] | path(${filter}) as $path | [if $from then $from + $path else null end, getpath($path)])`;
  const [first, second] = stage;
  const isEdit =
    stage.some(isAssignment) ||
    (EDITS.has(first as string) && stage.length <= 2) ||
    (first === "." && typeof second === "string" && /^[-+*]/.test(second));
  return `(${isEdit ? ".[0]" : "null"} as $path | .[1] | ${filter} | [$path, .])`;
}

function isPath(stage: readonly Token[]): boolean {
  const isStep = (token: Token, at: number): boolean => {
    if (typeof token === "object") return token.open === "[" ? at > 0 : stage[at - 1] === "select";
    return token[0] === "." || token === "?" || token === "select" || (token[0] === '"' && stage[at - 1] === ".");
  };
  return stage.every(isStep);
}
