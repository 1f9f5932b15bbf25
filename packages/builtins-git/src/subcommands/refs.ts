// The plumbing that looks at refs and ancestry.
import { compileGlob } from "@sandshell/bashkit-base";
import { isWithin } from "@sandshell/bashkit-vfs";
import { fatal, Refusal } from "../errors.ts";
import { isAncestor, mergeBases } from "../history/ancestry.ts";
import { chooseRefs, formatRef, LISTING_OPTIONS, withImpliedHead } from "../history/ref-listing.ts";
import { resolveAs } from "../history/revisions.ts";
import { HEADS, isValidRefName, type Ref, shortName, TAGS } from "../store/refs.ts";
import { parseCount, QUIET, subcommand } from "../subcommand.ts";
import { asLines } from "../text.ts";

export const forEachRef = subcommand({
  name: "for-each-ref",
  summary: "print facts about refs",
  usage: "[<options>] [<pattern>...]",
  options: { ...LISTING_OPTIONS, count: { value: "N", help: "stop after N" } },
  rewrite: withImpliedHead,
  *run(repo, { options, operands }) {
    const { format = "%(objectname) %(objecttype)\t%(refname)", count } = options;
    const patterns = operands.map((word) => ({
      folder: word.replace(/\/$/, ""),
      glob: compileGlob(word, { bytes: true }),
    }));
    const refs: Ref[] = [];
    for (const ref of yield* repo.refs.list()) {
      let matches = patterns.length === 0;
      for (const { folder, glob } of patterns) {
        const isAsDeep = folder.includes("**") || folder.split("/").length === ref.name.split("/").length;
        matches ||= isWithin(ref.name, folder) || (isAsDeep && (yield* glob.matches(ref.name, repo.meter)));
      }
      if (matches) refs.push(ref);
    }
    for (const ref of (yield* chooseRefs(repo, refs, options)).slice(0, (count && parseCount(count)) || undefined))
      yield* repo.ctx.write(`${yield* formatRef(repo, ref, format)}\n`);
  },
});

export const showRef = subcommand({
  name: "show-ref",
  summary: "list refs with their ids",
  usage: "[<options>] [<name>...]",
  options: {
    heads: { help: "list branches" },
    tags: { help: "list tags" },
    verify: { help: "take whole names, each of which must exist" },
    hash: { short: "s", help: "print only the ids" },
    quiet: QUIET,
  },
  *run(repo, { options: { heads, tags, verify, hash, quiet }, operands }) {
    const isKind = (name: string) =>
      (!heads && !tags) || (heads && name.startsWith(HEADS)) || (tags && name.startsWith(TAGS));
    const isNamed = (name: string) => operands.length === 0 || operands.some((word) => `/${name}`.endsWith(`/${word}`));
    const refs = verify ? [] : (yield* repo.refs.list()).filter(({ name }) => isKind(name) && isNamed(name));
    for (const name of verify ? operands : []) {
      const id = /^(?:refs\/|HEAD$)/.test(name) ? yield* repo.refs.get(name) : undefined;
      if (!id) throw quiet ? new Refusal("", 1) : fatal(`'${name}' - not a valid ref`);
      refs.push({ name, id });
    }
    if (!quiet) yield* repo.ctx.write(asLines(refs.map(({ name, id }) => (hash ? id : `${id} ${name}`))));
    return refs.length > 0 ? 0 : 1;
  },
});

export const symbolicRef = subcommand({
  name: "symbolic-ref",
  summary: "read or set the ref that another stands for",
  usage: "[--short] [-q] <name> [<ref>]",
  options: { short: { help: "shorten the name" }, quiet: QUIET },
  *run(repo, { options, operands: [name, target, extra], misuse }) {
    if (name === undefined || extra) throw misuse();
    if (target !== undefined) {
      if (!target.startsWith("refs/")) throw fatal(`Refusing to point ${name} outside of refs/`);
      if (!/^(?:refs\/|[A-Z_]+$)/.test(name) || ![name, target].every(isValidRefName))
        throw fatal(`Refusing to set '${name}' to invalid ref '${target}'`);
      return yield* repo.refs.point(name, target);
    }
    const found = (yield* repo.refs.follow(name)).name;
    if (found === name) throw options.quiet ? new Refusal("", 1) : fatal(`ref ${name} is not a symbolic ref`);
    yield* repo.ctx.write(`${options.short ? shortName(found) : found}\n`);
  },
});

export const mergeBase = subcommand({
  name: "merge-base",
  summary: "find where commits parted",
  usage: "[--all | --is-ancestor] <commit> <commit>...",
  options: {
    all: { short: "a", help: "print every best base" },
    isAncestor: { help: "only tell whether the first leads to the second" },
  },
  *run(repo, { options, operands, misuse }) {
    const ids: string[] = [];
    for (const name of operands) {
      const id = yield* resolveAs(repo, name, "commit");
      if (!id) throw fatal(`Not a valid object name ${name}`);
      ids.push(id);
    }
    const [first, ...others] = ids;
    if (!first || !others[0]) throw misuse();
    if (options.isAncestor) return (yield* isAncestor(repo, first, others[0])) ? 0 : 1;
    const bases = yield* mergeBases(repo, others, first);
    yield* repo.ctx.write(asLines(options.all ? bases : bases.slice(0, 1)));
    return bases.length > 0 ? 0 : 1;
  },
});
