// get and put.
import { type Task, unescapeGlob } from "@sandshell/bashkit-base";
import { baseName, joinPath } from "@sandshell/bashkit-vfs";
import { copy, FileTrouble } from "../files/copy.ts";
import { localSide } from "../files/local.ts";
import { expand, isFolder, type Side } from "../files/side.ts";
import type { Line, Session } from "./session.ts";

const WORDING = {
  local: {
    many: "Multiple paths match",
    missing: (path: string) => `stat ${path}: No such file or directory`,
    file: "Uploading",
    folder: "Entering",
  },
  remote: {
    many: "Multiple source paths",
    missing: (path: string) => `File "${path}" not found.`,
    file: "Fetching",
    folder: "Retrieving",
  },
};

export function* get(session: Session, { flags, operands: [source = "", target] }: Line): Task<void> {
  const sources = yield* session.pathsOf(source);
  yield* transfer(session, flags, session.remote, sources, localSide(session.ctx), target && unescapeGlob(target));
}

export function* put(session: Session, { flags, operands: [source = "", target] }: Line): Task<void> {
  const local = localSide(session.ctx);
  const sources = yield* expand(local, source, session.ctx.meter);
  yield* transfer(session, flags, local, sources, session.remote, target ? session.pathOf(target) : session.cwd);
}

function* transfer(
  session: Session,
  given: string,
  from: Side,
  sources: string[],
  to: Side,
  target?: string,
): Task<void> {
  const { ctx } = session;
  const wording = WORDING[from.name];
  const flags = session.flags + given;
  const goesInside = !target || isFolder(yield* to.find(target));
  if (sources.length > 1 && !goesInside)
    throw new FileTrouble(`${wording.many}, but destination "${target}" is not a directory`);
  for (const path of sources) {
    const info = yield* from.find(path);
    if (!info) throw new FileTrouble(wording.missing(path));
    const source = isFolder(info) ? joinPath(path, "") : path;
    const destination = !target ? baseName(path) : goesInside ? joinPath(target, baseName(path)) : target;
    yield* session.announce(`${wording.file} ${source} to ${destination}`);
    const settings = {
      from,
      to,
      preserves: /[pP]/.test(flags),
      follows: false,
      onError: (message: string) => session.fail(message),
      onSkip: (message: string) => ctx.writeError(`${message}\n`),
      onFolder: (folder: string) =>
        ctx.write(`${wording.folder} ${from.name === "remote" && folder === source ? path : folder}\n`),
    };
    yield* copy(settings, source, info, destination, /[rR]/.test(flags));
  }
}
