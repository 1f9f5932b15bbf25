import { Failure } from "@sandshell/bashkit-base";

const PARTS = ["path", "line", "column", "match"] as const;
const NAMES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const DEFAULTS = ["path:fg:magenta", "line:fg:green", "match:fg:red", "match:style:bold"];
const RESET = "\x1b[0m";

export type Part = (typeof PARTS)[number];

/** Colours a text as one part of the output. */
export type Paint = (part: Part, text: string) => string;

export const NO_PAINT: Paint = (_part, text) => text;

/** Each spec is a `--colors`, such as `match:fg:blue`, `line:style:nobold` or `path:none`. */
export function paintOf(specs: readonly string[]): Paint {
  const looks = new Map<string, Map<string, string>>(PARTS.map((part) => [part, new Map()]));
  for (const spec of [...DEFAULTS, ...specs]) {
    const [, part = "", aspect, value = ""] = /^([a-z]+):(?:none|(fg|bg|style):([^:]+))$/.exec(spec) ?? [];
    const look = looks.get(part);
    if (!look || (aspect === "style" && !/^(?:no)?(?:bold|intense|underline)$/.test(value))) {
      throw new Failure(
        `invalid color spec format: '${spec}'. Valid format is '(path|line|column|match):(fg|bg|style):(value)'.`,
      );
    }
    if (aspect === undefined) look.clear();
    else if (aspect !== "style") look.set(aspect, value);
    else if (value.startsWith("no")) look.delete(value.slice(2));
    else look.set(value, "");
  }
  const starts = new Map(looks.entries().map(([part, look]) => [part, escapesOf(look)]));
  return (part, text) => (part === "match" && starts.get(part) === "" ? text : RESET + starts.get(part) + text + RESET);
}

function escapesOf(look: ReadonlyMap<string, string>): string {
  const intense = look.has("intense");
  const codes = [
    look.has("bold") && "1",
    look.has("underline") && "4",
    codeOf(3, look.get("fg"), intense),
    codeOf(4, look.get("bg"), intense),
  ];
  return codes.map((code) => (code ? `\x1b[${code}m` : "")).join("");
}

/** A colour is a name, a number, or three numbers. */
function codeOf(layer: 3 | 4, color: string | undefined, intense: boolean): string | undefined {
  if (color === undefined) return undefined;
  const index = NAMES.indexOf(color);
  if (index >= 0) return intense ? `${layer}8;5;${index + 8}` : `${layer}${index}`;
  const numbers = color.split(",", 4).map(Number);
  if (numbers.length % 2 === 0 || !numbers.every((number) => Number.isInteger(number) && number >= 0 && number < 256)) {
    throw new Failure(
      `unrecognized color name '${color}'. Choose from: black, blue, green, red, cyan, magenta, yellow, white`,
    );
  }
  return `${layer}8;${numbers.length === 1 ? 5 : 2};${numbers.join(";")}`;
}
