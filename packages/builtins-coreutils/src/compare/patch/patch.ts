import { indexLines, type Task, timeZone, UTC } from "@sandshell/bashkit-base";
import { builtin, type Context, lastGiven, UsageError } from "@sandshell/bashkit-core";
import { patchFile } from "./file-patch.ts";
import { type HeaderRules, readHeader } from "./header.ts";
import { Job } from "./job.ts";
import { OPTIONS } from "./options.ts";
import type { Run } from "./run.ts";
import { fatal, Source } from "./source.ts";
import { Voice } from "./voice.ts";
import { orFatal, Workspace } from "./workspace.ts";

export const patch = builtin({
  name: "patch",
  summary: "apply a diff to files",
  usage: "[OPTION]... [FILE [PATCH]]",
  matches: "GNU patch 2.7.6",
  notes: "The status is 1 if some hunks failed, and 2 for worse trouble.",
  troubleStatus: 2,
  usageHint: "patch: Try 'patch --help' for more information.",
  options: OPTIONS,
  *run(ctx, args) {
    const { options, operands } = args;
    const [target, patchPath = options.input ?? "-", extra] = operands;
    if (extra !== undefined) throw new UsageError(`${extra}: extra operand`);
    if (options.get !== undefined && options.get !== "0")
      throw fatal("option '--get' is not supported in this sandbox");
    const maxFuzz = count(options.fuzz ?? "2", "fuzz factor");
    const zone = options.setUtc ? UTC : timeZone(ctx.env.get("TZ"));
    const rules: HeaderRules = {
      format: lastGiven(args, "unified", "context", "normal"),
      strip: options.strip === undefined ? undefined : count(options.strip, "strip count"),
      zone,
      needsName: target === undefined && !options.posix,
      keepsCarriageReturns: options.binary === true,
    };
    const { directory } = options;
    if (directory !== undefined)
      yield* orFatal(ctx.fs.changeFolder(directory), `Can't change to directory ${directory}`);
    const source = yield* readSource(ctx, patchPath);
    const choice = lastGiven(args, "backupIfMismatch", "noBackupIfMismatch");
    const backsUpMismatches = choice ? choice === "backupIfMismatch" : !options.posix;
    const voice = new Voice(ctx, options);
    const workspace = new Workspace(ctx, options);
    if (options.output !== undefined && options.output !== "-" && !options.dryRun)
      yield* workspace.collect(options.output, "");
    return yield* applyAll({ ctx, options, source, voice, workspace, target, maxFuzz, backsUpMismatches, zone }, rules);
  },
});

function count(text: string, what: string): number {
  if (!/^[-+]?\d+$/.test(text)) throw fatal(`${what} ${text} is not a number`);
  if (Number(text) < 0) throw fatal(`${what} ${text} is negative`);
  return Number(text);
}

function* readSource(ctx: Context, path: string): Task<Source> {
  const text = yield* orFatal(ctx.readFile(path), `Can't open patch file ${path}`);
  return new Source(yield* indexLines(text, ctx.meter), ctx.meter);
}

function* applyAll(run: Run, rules: HeaderRules): Task<number> {
  const { source, voice } = run;
  // An empty patch changes nothing, but `-o` still gets its copy.
  if (source.lines.count === 0 && run.target !== undefined && run.options.output !== undefined)
    return Number(!(yield* patchFile(new Job(run, { format: "unified", old: {}, fresh: {}, line: 0 }, 0))));
  let status = 0;
  while (source.position < source.lines.count) {
    const start = source.position;
    yield* voice.detail("Hmm...");
    const header = yield* readHeader(source, rules);
    if (!header) {
      yield* voice.warnIfCutShort(source);
      yield* voice.detail(
        start > 0 ? "  Ignoring the trailing garbage.\n" : "  I can't seem to find a patch in there anywhere.\n",
      );
      if (start === 0) throw fatal("Only garbage was found in the patch input.");
      break;
    }
    if (!(yield* patchFile(new Job(run, header, start)))) status = 1;
  }
  yield* voice.detail("done\n");
  return status;
}
