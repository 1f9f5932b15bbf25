import { formatPermissions, instantOf, strftime, type Task, timeZone } from "@sandshell/bashkit-base";
import { joinPath } from "@sandshell/bashkit-vfs";
import { doing, FileTrouble } from "../files/copy.ts";
import { isFolder } from "../files/side.ts";
import type { RemoteInfo } from "../node/remote-files.ts";
import type { Line, Session } from "./session.ts";

type Entry = readonly [path: string, info: RemoteInfo];

const WIDTH = 80;
const HALF_YEAR_MS = 182.5 * 86_400_000;
const KIND_LETTERS = { file: "-", directory: "d", symlink: "l", fifo: "p", device: "c" };

export function* ls(session: Session, { flags, operands: [pattern = ""] }: Line): Task<void> {
  const { ctx, remote, cwd } = session;
  let entries: Entry[] = [];
  for (const path of yield* session.pathsOf(pattern)) {
    const info = yield* remote.find(path, false);
    if (!info) throw new FileTrouble(`Can't ls: "${path}" not found`);
    entries.push([isFolder(yield* remote.find(path)) ? joinPath(path, "") : path, info]);
  }
  const [first] = entries[0]!;
  const listsFolder = entries.length === 1 && first.endsWith("/");
  if (listsFolder) {
    const all = yield* doing(`remote readdir("${first}")`, remote.entries(first));
    entries = all
      .filter(([name]) => flags.includes("a") || name[0] !== ".")
      .map(([name, info]) => [first + name, info]);
  }
  if (flags.includes("t")) entries.sort(([, a], [, b]) => b.mtime - a.mtime);
  if (flags.includes("S")) entries.sort(([, a], [, b]) => b.size - a.size);
  if (flags.includes("r")) entries.reverse();

  const hidden = pattern.startsWith("/") ? 0 : joinPath(cwd, "").length;
  const shown = entries.map(([path, info]): Entry => [path.slice(hidden), info]);
  const view = /[1ln](?=[^1ln]*$)/.exec(flags)?.[0];
  if (view === "l" || view === "n") return yield* listLong(session, shown);
  // OpenSSH sizes the columns of a wildcard's matches by their whole paths.
  const longest = (listsFolder ? shown : entries).reduce((most, [path]) => Math.max(most, path.length), 0);
  const columns = view ? 1 : Math.max(Math.floor(WIDTH / (longest + 2)), 1);
  for (const [at, [path]] of shown.entries()) {
    const endsRow = (at + 1) % columns === 0 || at === shown.length - 1;
    yield* ctx.write(path.padEnd(view ? 0 : WIDTH / columns) + (endsRow ? "\n" : ""));
  }
}

function* listLong({ ctx, remote }: Session, entries: readonly Entry[]): Task<void> {
  const now = ctx.machine.clock.now();
  const zone = timeZone(ctx.env.get("TZ"));
  for (const [path, { kind, mode, uid, gid, size, mtime }] of entries) {
    const owners = [remote.users.get(uid) ?? uid, remote.groups.get(gid) ?? gid].map((each) => `${each}`.padEnd(8));
    const isRecent = mtime <= now && mtime > now - HALF_YEAR_MS;
    const time = strftime(isRecent ? "%b %e %H:%M" : "%b %e  %Y", instantOf(mtime), zone);
    // SFTP does not tell the number of links.
    yield* ctx.write(
      `${KIND_LETTERS[kind]}${formatPermissions(mode)}    ? ${owners.join(" ")} ${`${size}`.padStart(8)} ${time} ${path}\n`,
    );
  }
}
