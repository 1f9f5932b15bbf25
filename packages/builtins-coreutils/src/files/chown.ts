// An ordinary user can give a file neither away nor to another group, so these only ever confirm or refuse.
import { Failure, quoteName, quoteValue, type Task } from "@sandshell/bashkit-base";
import { type Arguments, builtin, type Context, lastGiven, type WalkEntry } from "@sandshell/bashkit-core";
import { asSystemError, SystemError, USER_ID } from "@sandshell/bashkit-vfs";
import { CHANGE_OPTIONS, Changer, filesAmong, statReference } from "./change-each.ts";
import { ownerId, ownerName } from "./describe.ts";

const GROUP_OPTIONS = {
  ...CHANGE_OPTIONS,
  dereference: { help: "change what a symlink leads to (the default)" },
  noDereference: { short: "h", help: "change a symlink itself" },
  H: { short: "H", long: false, help: "with -R, follow the symlinks among the operands" },
  L: { short: "L", long: false, help: "with -R, follow every symlink" },
  P: { short: "P", long: false, help: "with -R, follow no symlink (the default)" },
} as const;

const OWNER_OPTIONS = {
  ...GROUP_OPTIONS,
  from: { value: "OWNER:GROUP", help: "change only the files that have these" },
} as const;

/** Names or numbers, as they were given. What is undefined stays as it is. */
interface Ownership {
  readonly user?: string | undefined;
  readonly group?: string | undefined;
}

export const chown = builtin({
  name: "chown",
  summary: "change the owner and group of files",
  usage: "[OPTION]... [OWNER][:[GROUP]] FILE...",
  options: OWNER_OPTIONS,
  *run(ctx, args) {
    const { reference, from = "" } = args.options;
    const files = filesAmong(args.operands, reference === undefined);
    const spec = reference === undefined ? args.operands[0]! : `${yield* ownerOf(ctx, reference)}:`;
    yield* new OwnerChanger(ctx, args, readOwnership(ctx, spec), readOwnership(ctx, from)).changeAll(files);
  },
});

export const chgrp = builtin({
  name: "chgrp",
  summary: "change the group of files",
  usage: "[OPTION]... GROUP FILE...",
  options: GROUP_OPTIONS,
  *run(ctx, args) {
    const { reference } = args.options;
    const files = filesAmong(args.operands, reference === undefined);
    const group = reference === undefined ? args.operands[0]! : yield* ownerOf(ctx, reference);
    if (group && ownerId(ctx, group) === undefined) throw new Failure(`invalid group: ${quoteValue(group)}`);
    yield* new OwnerChanger(ctx, args, { group: group || undefined }, {}).changeAll(files);
  },
});

function* ownerOf(ctx: Context, path: string): Task<string> {
  return ownerName(ctx, (yield* statReference(ctx, path)).owner);
}

function readOwnership(ctx: Context, spec: string): Ownership {
  const colon = spec.indexOf(":");
  const user = (colon < 0 ? spec : spec.slice(0, colon)) || undefined;
  const group = colon < 0 ? undefined : spec.slice(colon + 1) || user;
  for (const [noun, text] of Object.entries({ user, group }))
    if (text !== undefined && ownerId(ctx, text) === undefined)
      throw new Failure(`invalid ${noun}: ${quoteValue(spec)}`);
  return { user, group };
}

class OwnerChanger extends Changer {
  readonly follow: Changer["follow"];
  private readonly dereferences: boolean;
  private readonly noun: string;

  constructor(
    ctx: Context,
    args: Arguments<typeof OWNER_OPTIONS>,
    private readonly wanted: Ownership,
    private readonly required: Ownership,
  ) {
    super(ctx, args as Arguments<typeof CHANGE_OPTIONS>);
    const { recursive } = args.options;
    const traversal = recursive && lastGiven(args, "H", "L", "P");
    this.follow = traversal === "L" ? "all" : traversal === "H" ? "start" : "none";
    this.dereferences =
      lastGiven(args, "dereference", "noDereference") !== "noDereference" && (!recursive || this.follow !== "none");
    this.noun = wanted.user === undefined && wanted.group !== undefined ? "group" : "ownership";
  }

  protected *change({ path, at, stat: own }: WalkEntry): Task<void> {
    const { ctx, noun, wanted } = this;
    const name = quoteName(path);
    const stat = this.dereferences ? yield* ctx.fs.find(at) : own;
    if (!stat) return yield* this.fail(`cannot dereference ${name}: ${new SystemError("ENOENT").message}`);
    const current = ownerName(ctx, stat.owner);
    const old = spell({ user: wanted.user && current, group: wanted.group && current });
    let report = `${noun} of ${name} retained${old && ` as ${old}`}`;
    try {
      if (this.describes(this.required, stat.owner)) {
        if (!this.describes(wanted, USER_ID)) throw new SystemError("EPERM");
        yield* ctx.fs.update(at, { mode: stat.kind === "file" ? stat.mode & ~0o4000 : stat.mode }, this.dereferences);
      }
    } catch (thrown) {
      yield* this.fail(`changing ${noun} of ${name}: ${asSystemError(thrown).message}`);
      report = `failed to change ${noun} of ${name} from ${old} to ${spell(wanted)}`;
    }
    if (this.reports === "verbose") yield* ctx.write(`${report}\n`);
  }

  protected describeUnreachable(name: string): string {
    return `failed to change ${this.noun} of ${name} to ${spell(this.wanted)}`;
  }

  private describes({ user, group }: Ownership, owner: number): boolean {
    return [user, group].every((text) => text === undefined || ownerId(this.ctx, text) === owner);
  }
}

const spell = ({ user, group }: Ownership): string => [user, group].filter(Boolean).join(":");
