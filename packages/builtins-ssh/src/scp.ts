// As in OpenSSH 9, scp speaks SFTP, so no remote shell reads the paths.
import { Failure, type Task } from "@sandshell/bashkit-base";
import { type Builtin, builtin, type Context, type OptionValues } from "@sandshell/bashkit-core";
import { baseName, dirName, isWithin, joinPath } from "@sandshell/bashkit-vfs";
import { copy, doing } from "./files/copy.ts";
import { localSide } from "./files/local.ts";
import { expand, isFolder, type Side } from "./files/side.ts";
import { Connection } from "./node/connection.ts";
import { RemoteFiles } from "./node/remote-files.ts";
import type { Account, Policy } from "./policy.ts";
import { describeAccounts, lacking, OPENSSH, remotePathOf, SHARED_OPTIONS, TROUBLE, targetOf } from "./target.ts";

const OPTIONS = {
  port: { short: "P", long: false, value: "PORT", help: "the port to connect to" },
  recursive: { short: "r", long: false, help: "copy folders, and follow the symlinks in them" },
  preserve: { short: "p", long: false, help: "keep modes and times" },
  usual: { short: "3BTs", long: false, help: "have no effect" },
  ...SHARED_OPTIONS,
  ...lacking("46ADFJORSXclv"),
} as const;

type Options = OptionValues<typeof OPTIONS>;

interface Place {
  readonly side: Side;
  readonly path: string;
}

/** The sides that operands name, with one connection for each account. */
class Sides {
  private readonly local: Side;
  private readonly remotes = new Map<Account, Side>();
  private readonly connections: Connection[] = [];

  constructor(
    private readonly ctx: Context,
    private readonly policy: Policy,
    private readonly options: Options,
  ) {
    this.local = localSide(ctx);
  }

  *placeOf(operand: string): Task<Place> {
    const destination = remotePathOf(operand);
    if (!destination) return { side: this.local, path: operand };
    const target = targetOf(this.policy, destination, this.options);
    if (!this.remotes.has(target.account)) {
      this.connections.push(new Connection(this.ctx, target));
      this.remotes.set(target.account, yield* RemoteFiles.open(this.connections.at(-1)!));
    }
    // A session starts in the home folder.
    return { side: this.remotes.get(target.account)!, path: destination.path?.replace(/^~(?:\/+|$)/, "") || "." };
  }

  close(): void {
    for (const connection of this.connections) connection.close();
  }
}

export const scpCommand = (policy: Policy): Builtin =>
  builtin({
    name: "scp",
    summary: "copy files to and from allowed hosts",
    usage: "[OPTION]... [[USER@]HOST:]SOURCE... [[USER@]HOST:]TARGET",
    notes: describeAccounts(policy),
    matches: OPENSSH,
    optionsFirst: true,
    options: OPTIONS,
    operands: [2],
    *run(ctx, { options, operands }) {
      const sides = new Sides(ctx, policy, options);
      try {
        const target = yield* sides.placeOf(operands.at(-1)!);
        const sources: Place[] = [];
        for (const operand of operands.slice(0, -1)) {
          const { side, path } = yield* sides.placeOf(operand);
          for (const each of side.name === "remote" ? yield* expand(side, path, ctx.meter) : [path])
            sources.push({ side, path: each });
        }
        const goesInside = yield* prepare(target, sources.length > 1, operands.length > 2);
        for (const source of sources) {
          const path = goesInside ? joinPath(target.path, nameOf(source.path)) : target.path;
          yield* copyOne(ctx, source, { side: target.side, path }, options);
          if (ctx.status === TROUBLE) break;
        }
      } finally {
        sides.close();
      }
    },
  });

const nameOf = (path: string): string => baseName(path).replace(/^(?:\.\.|\/)$/, ".");

/** Whether the target is a folder. OpenSSH makes one for several files, unless it is local and they were named one by one. */
function* prepare({ side, path }: Place, mustBeFolder: boolean, hasManyOperands: boolean): Task<boolean> {
  const info = yield* side.find(path);
  if (isFolder(info) || !mustBeFolder) return isFolder(info);
  if (info) throw new Failure(`${path}: Not a directory`, side.name === "local" ? 1 : TROUBLE);
  if (side.name === "local" && hasManyOperands) throw new Failure(`${path}: No such file or directory`);
  yield* doing(`${side.name} mkdir "${path}"`, side.mkdir(path, 0o777));
  return true;
}

function* copyOne(ctx: Context, source: Place, target: Place, { recursive, preserve }: Options): Task<void> {
  const { side: from, path } = source;
  const isUpload = from.name === "local" && target.side.name === "remote";
  const info = yield* ctx.attempt(from.stat(path), () => (isUpload ? `stat local "${path}"` : path));
  if (!info) {
    if (isUpload) ctx.status = TROUBLE;
    return;
  }
  if (from === target.side && (yield* leadsInto(from, target.path, path)))
    return yield* ctx.fail(`cannot copy "${path}" onto or into itself`);
  const onError = (message: string): Task<void> => ctx.fail(message);
  const onSkip = (message: string): Task<void> => ctx.warn(message);
  const settings = { from, to: target.side, preserves: preserve === true, follows: true, onError, onSkip };
  yield* copy(settings, path, info, target.path, recursive === true);
}

function* leadsInto(side: Side, target: string, source: string): Task<boolean> {
  for (const path of [target, dirName(target)])
    if (yield* side.find(path)) return isWithin(yield* side.realPath(path), yield* side.realPath(source));
  return false;
}
