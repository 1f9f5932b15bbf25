import { Failure, type Task } from "@sandshell/bashkit-base";
import { type Builtin, builtin, type Context, type Input, Signal, UsageError } from "@sandshell/bashkit-core";

const NO_MATCH = 1;
const TROUBLE = 2;

export const zgrep = /* @__PURE__ */ zgrepCommand("zgrep", []);
export const zegrep = /* @__PURE__ */ zgrepCommand("zegrep", ["-E"]);
export const zfgrep = /* @__PURE__ */ zgrepCommand("zfgrep", ["-F"]);

function zgrepCommand(name: string, implied: readonly string[]): Builtin {
  return builtin({
    name,
    summary: `search files that may be compressed, with ${["grep", ...implied].join(" ")}`,
    usage: "[OPTION]... [-e] PATTERN [FILE]...",
    notes: "The options are grep's, but for those that choose files (-d, -r, -R, --include, --exclude), and -z and -Z.",
    matches: "gzip 1.12",
    troubleStatus: TROUBLE,
    *run(ctx, { operands }) {
      const { options, files } = splitArguments(operands);
      const grep = ["grep", ...implied, ...(files.length > 1 ? ["-H"] : [])];
      const statuses: number[] = [];
      for (const file of files.length > 0 ? files : ["-"])
        statuses.push(yield* search(ctx, file, [...grep, ...(file === "-" ? [] : [`--label=${file}`]), ...options]));
      return statuses.find((status) => status > NO_MATCH) ?? (statuses.includes(0) ? 0 : NO_MATCH);
    },
  });
}

/** Knows just enough of grep's options to tell them, and the pattern, from the files. */
function splitArguments(args: readonly string[]): { options: string[]; files: string[] } {
  const options: string[] = [];
  let files: string[] = [];
  let hasPattern = false;
  for (let at = 0; at < args.length; at++) {
    const word = args[at]!;
    if (word === "--") {
      files = files.concat(args.slice(at + 1));
      break;
    }
    if (!/^-./s.test(word)) {
      files.push(word);
      continue;
    }
    if (/^-[^-ABCDefm]*?[drRzZ]|^--(?:di|exc|inc|rec|nu)/.test(word))
      throw new Failure(`${word}: option not supported`);
    hasPattern ||= /^-[^-ABCDm]*?[ef]|^--(?:reg|file(?:=|$))/.test(word);
    options.push(word);
    if (!/^-[^-ABCDefm]*[ABCDefm]$|^--(?:reg|max|lab|after|before|context|binary-|file$)[^=]*$/.test(word)) continue;
    if (++at === args.length) throw new UsageError(`${word} option requires an argument`);
    options.push(args[at]!);
  }
  if (hasPattern) return { options, files };
  if (files.length === 0) throw new UsageError("missing pattern", NO_MATCH);
  return { options: [...options, "-e", files[0]!], files: files.slice(1) };
}

function* search(ctx: Context, file: string, grep: readonly string[]): Task<number> {
  const consume = ({ file: stdin }: Input): Task<number> => ctx.run(grep, { stdin });
  const { result, status } = yield* ctx.readFrom(["gzip", "-cdfq", "--", file], consume);
  // gzip's 2 is a warning, and grep may leave before gzip has done.
  return status === 0 || status === 2 || status === 128 + Signal.PIPE ? result : TROUBLE;
}
