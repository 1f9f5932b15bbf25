import type { Task } from "@sandshell/bashkit-base";
import { type Builtin, builtin, type Context } from "@sandshell/bashkit-core";
import { Extraction } from "./extract.ts";
import { fileCount, listBriefly, listFully } from "./listing.ts";
import { eachArchive, type OpenArchive, reportUnmatched, Status } from "./opening.ts";
import { spreadLists } from "./patterns.ts";
import { OPTIONS, type UnzipOptions } from "./unzip-options.ts";

const command = /* @__PURE__ */ builtin({
  name: "unzip",
  summary: "list, check or extract the entries of a zip archive",
  usage: "[OPTION]... ARCHIVE [PATTERN]... [-x PATTERN...] [-d DIR]",
  notes: "With -Z as its first option, it is zipinfo.",
  matches: "Info-ZIP 6.00",
  troubleStatus: Status.BAD_ARGUMENTS,
  options: OPTIONS,
  operands: [1],
  rewrite: (args) => spreadLists(args, /^-x$/),
  run(ctx, { options, operands }) {
    const announces = !options.quiet && !options.pipe;
    return eachArchive(ctx, { ...options, operands, announces }, (archive) => visit(ctx, options, archive, announces));
  },
});

export const unzip: Builtin = {
  ...command,
  main(ctx) {
    const [first = "", ...rest] = ctx.args;
    if (!first.startsWith("-Z")) return command.main(ctx);
    return ctx.exec(["zipinfo", ...(first === "-Z" ? [] : [`-${first.slice(2)}`]), ...rest]);
  },
};

function* visit(ctx: Context, options: UnzipOptions, archive: OpenArchive, announces: boolean): Task<void> {
  const { name, reader, chosen, isPartial } = archive;
  if (reader.comment && (announces || options.comment))
    yield* ctx.write(reader.comment.replaceAll("\r", "").replace(/\n?$/, "\n"));
  if (options.comment) return;
  if (reader.entries.length === 0) {
    ctx.status ||= Status.WARNING;
    return yield* ctx.writeError(`warning [${name}]:  zipfile is empty\n`);
  }
  if (options.list || options.verbose) {
    yield* (options.verbose ? listFully : listBriefly)(ctx, chosen, (options.quiet ?? 0) < 2);
    if (chosen.length === 0) ctx.status ||= Status.NO_MATCH;
    return;
  }
  yield* new Extraction(ctx, options, archive).run();
  yield* reportUnmatched(ctx, archive, (text) => (options.test ? ctx.write(text) : ctx.writeError(text)));
  if (chosen.length === 0) ctx.status ||= Status.NO_MATCH;
  if (!options.test) return;
  if (ctx.status !== 0) yield* ctx.write(`At least one error was detected in ${name}.\n`);
  else if ((options.quiet ?? 0) < 2)
    yield* ctx.write(
      `No errors detected in ${isPartial ? `${name} for the ${fileCount(chosen.length)} tested` : `compressed data of ${name}`}.\n`,
    );
}
