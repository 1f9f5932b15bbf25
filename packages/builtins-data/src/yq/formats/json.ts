import type { Meter } from "@sandshell/bashkit-base";

const TOKEN = /"(?:[^"\\]+|\\.)*"|\[\]|\{\}|[[\]{},:]|-?[0-9]+\.[0-9]+(?![0-9eE])/g;

/** Lays out jq's compact JSON. Like yq, it drops a fraction's trailing zeros. */
export function writeJson(json: string, indent: number, meter: Meter): string {
  let depth = 0;
  let size = 0;
  const newline = (): string => {
    size += depth * indent;
    meter.admit(size);
    meter.step();
    return indent > 0 ? `\n${" ".repeat(depth * indent)}` : "";
  };
  const laidOut = json.replace(TOKEN, (token) => {
    if (token === "[" || token === "{") depth++;
    else if (token === "]" || token === "}") depth--;
    if (token.length > 1) return token[0] === '"' ? token : token.replace(/\.0+$|(?<=\.[0-9]*[1-9])0+$/, "");
    if (token === ":") return indent > 0 ? ": " : ":";
    return token === "]" || token === "}" ? newline() + token : token + newline();
  });
  return `${laidOut}\n`;
}
