import type { Task } from "@sandshell/bashkit-base";
import { fatal } from "../errors.ts";
import { signature } from "../history/identity.ts";
import { givenMessage, MESSAGE_OPTIONS } from "../history/recording.ts";
import { chooseRefs, filters, formatRef, LISTING_OPTIONS, withImpliedHead } from "../history/ref-listing.ts";
import { resolve } from "../history/revisions.ts";
import { refuseSigning, skipEditor } from "../programs.ts";
import type { Repository } from "../repository.ts";
import { formatTag } from "../store/objects.ts";
import { isValidRefName, shortName, TAGS } from "../store/refs.ts";
import { parseCount, subcommand } from "../subcommand.ts";
import { linesOf, padded, tidyMessage } from "../text.ts";

export const tag = subcommand({
  summary: "list, make and delete tags",
  usage: "[<options>] [<name> [<object>]]",
  options: {
    list: { short: "l", help: "list the tags that match patterns" },
    lines: { short: "n", long: false, value: "N", optional: true, help: "list N lines of each message" },
    delete: { short: "d", help: "delete tags" },
    annotate: { short: "a", help: "make a tag with a message" },
    force: { short: "f", help: "replace a tag that exists" },
    ...MESSAGE_OPTIONS,
    ...LISTING_OPTIONS,
  },
  rewrite: withImpliedHead,
  *run(repo, { options, operands }) {
    const { ctx, refs, objects } = repo;
    const [name, target = "HEAD", extra] = operands;
    if (options.delete) return yield* deleteEach(repo, operands);
    if (name === undefined || options.list || options.lines || filters(options)) {
      const count = options.lines === true ? 1 : parseCount(options.lines ?? "0");
      for (const ref of yield* chooseRefs(repo, yield* refs.list(TAGS), options, operands)) {
        const message =
          count > 0
            ? linesOf(yield* formatRef(repo, ref, "%(contents)"))
                .slice(0, count)
                .join("\n    ")
            : undefined;
        const label = message === undefined ? shortName(ref.name) : `${padded(shortName(ref.name), 15)} ${message}`;
        yield* ctx.write(`${options.format ? yield* formatRef(repo, ref, options.format) : label}\n`);
      }
      return 0;
    }
    if (extra) throw fatal("too many arguments");
    let id = yield* resolve(repo, target);
    if (!id) throw fatal(`Failed to resolve '${target}' as a valid ref.`);
    if (name.startsWith("-") || !isValidRefName(TAGS + name)) throw fatal(`'${name}' is not a valid tag name.`);
    const old = yield* refs.get(TAGS + name);
    if (old && !options.force) throw fatal(`tag '${name}' already exists`);
    refuseSigning(repo, "tag");
    const { type } = yield* objects.read(id);
    const message = yield* givenMessage(repo, options);
    if (message !== undefined)
      id = yield* objects.write(
        "tag",
        formatTag({
          object: id,
          type,
          name,
          tagger: signature(repo, "committer"),
          message: tidyMessage(message, true),
        }),
      );
    else if (options.annotate) {
      skipEditor(repo);
      throw fatal("no tag message?");
    }
    yield* refs.set(TAGS + name, id, "");
    if (old && old !== id) yield* ctx.write(`Updated tag '${name}' (was ${yield* repo.abbreviate(old)})\n`);
    return 0;
  },
});

function* deleteEach(repo: Repository, names: readonly string[]): Task<number> {
  let status = 0;
  for (const name of names) {
    const id = yield* repo.refs.get(TAGS + name);
    if (id) yield* repo.refs.delete(TAGS + name);
    else status = 1;
    yield* id
      ? repo.ctx.write(`Deleted tag '${name}' (was ${yield* repo.abbreviate(id)})\n`)
      : repo.tell(`error: tag '${name}' not found.`);
  }
  return status;
}
