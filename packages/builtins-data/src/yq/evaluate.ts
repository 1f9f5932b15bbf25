import { append, DONE, Failure, type Task, toUnicode } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { runJq } from "../jq/run.ts";
import { DEFINITIONS } from "./filter/definitions.ts";

/** Runs a jq program, in bytes, to its results: compact JSON, one to a line. */
export function* evaluate(ctx: Context, program: string, stdin: string): Task<string[]> {
  const streams = { stdout: "", stderr: "" };
  const collect =
    (stream: keyof typeof streams) =>
    (text: string): Task<void> => {
      ctx.meter.hold(2 * text.length);
      streams[stream] = append(streams[stream], text);
      return DONE;
    };
  const status = yield* runJq(ctx, {
    args: ["-c", "--", program],
    definitions: DEFINITIONS,
    stdin,
    stdout: collect("stdout"),
    stderr: collect("stderr"),
  });
  if (status !== 0) throw new Failure(reworded(toUnicode(streams.stderr)));
  return streams.stdout.split("\n").slice(0, -1);
}

/** jq's own words, without the places in a program that the user did not write. */
function reworded(stderr: string): string {
  const [, missing] = /([\w@]+)\/[0-9]+ is not defined/.exec(stderr) ?? [];
  if (missing) return `'${missing}' is not a function of yq, or is not supported in this sandbox`;
  return stderr.split("\n")[0]!.replace(/^jq: (?:error(?: \(at [^)]*\))?: )?| at <top-level>.*/g, "");
}
