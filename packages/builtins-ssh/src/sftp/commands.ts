// The commands of a batch.
import { type Task, toLowerCase, unescapeGlob } from "@sandshell/bashkit-base";
import { doing, FileTrouble } from "../files/copy.ts";
import { isFolder } from "../files/side.ts";
import { ls } from "./ls.ts";
import type { Line, Session } from "./session.ts";
import { get, put } from "./transfer.ts";

interface Command {
  readonly flags?: string;
  /** The fewest operands. */
  readonly needs?: 1 | 2;
  run(session: Session, line: Line): Task<void>;
}

const GET: Command = { flags: "pPrR", needs: 1, run: get };
const PUT: Command = { flags: "pPrR", needs: 1, run: put };
const LS: Command = { flags: "1alnrSt", run: ls };

const COMMANDS: Readonly<Record<string, Command>> = {
  get: GET,
  mget: GET,
  put: PUT,
  mput: PUT,
  ls: LS,
  dir: LS,
  cd: { run: cd },
  pwd: { run: ({ ctx, cwd }) => ctx.write(`Remote working directory: ${cwd}\n`) },
  lpwd: { run: ({ ctx }) => ctx.write(`Local working directory: ${ctx.fs.workingFolder}\n`) },
  version: { run: ({ ctx }) => ctx.write("SFTP protocol version 3\n") },
  lcd: {
    run({ ctx }, { operands: [word = "~"] }) {
      const path = unescapeGlob(word).replace(/^~(?=\/|$)/, () => ctx.env.get("HOME") ?? "/");
      return doing(`Couldn't change local directory to "${path}"`, ctx.fs.changeFolder(path));
    },
  },
  lmkdir: {
    needs: 1,
    run({ ctx }, { operands }) {
      const path = unescapeGlob(operands[0]!);
      return doing(`Couldn't create local directory "${path}"`, ctx.fs.mkdir(path));
    },
  },
  mkdir: {
    needs: 1,
    run(session, { operands }) {
      const path = session.pathOf(operands[0]!);
      return doing(`remote mkdir "${path}"`, session.remote.mkdir(path, 0o777));
    },
  },
  rmdir: {
    needs: 1,
    run(session, { operands }) {
      const path = session.pathOf(operands[0]!);
      return doing(`remote rmdir "${path}"`, session.remote.rmdir(path));
    },
  },
  rm: { needs: 1, run: rm },
  rename: { needs: 2, run: rename },
  ln: { flags: "s", needs: 2, run: ln },
  symlink: { needs: 2, run: (session, line) => ln(session, { ...line, flags: "s" }) },
  chmod: { needs: 2, run: chmod },
};

const LACKING = /^(?:!.*|\?|help|lls|lumask|df|chown|chgrp|cp|copy|reget|reput|progress)$/s;

export function* runCommand(session: Session, [word = "", ...words]: readonly string[]): Task<void> {
  const name = toLowerCase(unescapeGlob(word));
  if (LACKING.test(name)) throw new FileTrouble(`${name[0] === "!" ? "!" : name} is not supported in this sandbox`);
  if (!Object.hasOwn(COMMANDS, name)) throw new FileTrouble("Invalid command.");
  const { flags: known = "", needs = 0, run } = COMMANDS[name]!;
  let flags = "";
  while (/^-[^-]/.test(words[0] ?? "")) flags += words.shift()!.slice(1);
  if (words[0] === "--") words.shift();
  const unknown = [...flags].find((flag) => !known.includes(flag));
  if (unknown) throw new FileTrouble(`${name}: Invalid flag -${unknown}`);
  if (words.length < needs)
    throw new FileTrouble(
      `You must specify ${needs === 1 ? "at least one path" : "two paths"} after a ${name} command.`,
    );
  yield* run(session, { flags, operands: words });
}

function* cd(session: Session, { operands: [word] }: Line): Task<void> {
  const { remote, home } = session;
  const wanted = word ? session.pathOf(word) : home;
  const path = yield* doing(`realpath ${wanted}`, remote.realPath(wanted));
  if (!isFolder(yield* doing("stat remote", remote.stat(path))))
    throw new FileTrouble(`Can't change directory: "${path}" is not a directory`);
  session.cwd = path;
}

function* rm(session: Session, { operands }: Line): Task<void> {
  for (const path of yield* session.pathsOf(operands[0]!)) {
    yield* session.announce(`Removing ${path}`);
    yield* doing(`remote delete ${path}`, session.remote.unlink(path));
  }
}

function* chmod(session: Session, { operands: [mode = "", pattern = ""] }: Line): Task<void> {
  if (!/^0*[0-7]{1,4}$/.test(mode)) throw new FileTrouble("You must supply a numeric argument to the chmod command.");
  for (const path of yield* session.pathsOf(pattern)) {
    yield* session.announce(`Changing mode on ${path}`);
    yield* doing(`remote setstat "${path}"`, session.remote.update(path, { mode: Number.parseInt(mode, 8) }));
  }
}

function rename(session: Session, { operands }: Line): Task<void> {
  const [from = "", to = ""] = operands.map((word) => session.pathOf(word));
  return doing(`remote rename "${from}" to "${to}"`, session.remote.rename(from, to));
}

function ln(session: Session, { flags, operands: [first = "", second = ""] }: Line): Task<void> {
  const [from, to] = [flags ? unescapeGlob(first) : session.pathOf(first), session.pathOf(second)];
  return doing(
    `remote ${flags ? "symlink file" : "link"} "${from}" to "${to}"`,
    session.remote.link(from, to, flags !== ""),
  );
}
