import { compileGlob } from "@sandshell/bashkit-base";
import { findRepository } from "../discovery.ts";
import { fatal } from "../errors.ts";
import { HEADS, TAGS } from "../store/refs.ts";
import { standalone, subcommand } from "../subcommand.ts";
import { connect } from "../transport/connect.ts";
import { FETCH_OPTIONS, fetchFrom } from "../transport/fetching.ts";
import { defaultRemote, remoteNames, urlOf, withoutLogin } from "../transport/remotes.ts";

export const fetch = subcommand({
  summary: "get another repository's commits",
  usage: "[<options>] [<remote> [<refspec>...]]",
  options: { all: { help: "fetch from every remote" }, ...FETCH_OPTIONS },
  *run(repo, { options, operands }) {
    const [given, ...refspecs] = operands;
    if (options.all && given) throw fatal("fetch --all does not take a repository argument");
    const one = given ?? defaultRemote(repo, (yield* repo.head()).branch);
    const remotes = options.all ? remoteNames(repo) : one ? [one] : [];
    let status = 0;
    for (const remote of remotes) {
      if (remotes.length > 1 && !options.quiet) yield* repo.ctx.write(`Fetching ${remote}\n`);
      if (
        !(yield* fetchFrom(repo, remote, refspecs, options, ["fetch", ...operands.map(withoutLogin)].join(" "))).isWhole
      )
        status = 1;
    }
    return status;
  },
});

export const lsRemote = standalone({
  name: "ls-remote",
  summary: "list another repository's refs",
  usage: "[<options>] [<remote> [<pattern>...]]",
  options: {
    heads: { help: "list branches" },
    tags: { short: "t", help: "list tags" },
    exitCode: { help: "exit with 2 if there is none" },
  },
  *run(git, { options: { heads, tags, exitCode }, operands: [given, ...patterns] }) {
    const { ctx } = git;
    const repo = yield* findRepository(git);
    const remote = given ?? (repo && defaultRemote(repo, (yield* repo.head()).branch));
    if (!remote) throw fatal("No remote configured to list refs from.");
    const url = repo ? urlOf(repo, remote) : remote;
    const globs = patterns.map((pattern) => compileGlob(`*/${pattern}`, { bytes: true }));
    const { refs } = yield* connect(git, repo, url, "git-upload-pack");
    if (!given) yield* ctx.writeError(`From ${withoutLogin(url)}\n`);
    let hasFound = false;
    for (const { name, id } of refs.flatMap((ref) =>
      ref.peeled ? [ref, { name: `${ref.name}^{}`, id: ref.peeled }] : ref,
    )) {
      let matches = globs.length === 0;
      for (const glob of globs) matches ||= yield* glob.matches(`/${name}`, ctx.meter);
      if (!matches || ((heads || tags) && !((heads && name.startsWith(HEADS)) || (tags && name.startsWith(TAGS)))))
        continue;
      hasFound = true;
      yield* ctx.write(`${id}\t${name}\n`);
    }
    return exitCode && !hasFound ? 2 : 0;
  },
});
