import { Failure, PAUSE, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context } from "@sandshell/bashkit-core";

const REFERENCE = /\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g;

export const envsubst = builtin({
  name: "envsubst",
  summary: "replace $NAME and ${NAME} in standard input with exported variables",
  usage: "[OPTION] [NAMES]",
  matches: "GNU gettext-runtime 0.21",
  options: { variables: { short: "v", help: "only list the variables in NAMES" } },
  notes: "With NAMES, such as '$HOST $PORT', no other variable is replaced.",
  run(ctx, { options, operands: [template, extra] }) {
    if (extra !== undefined) throw new Failure("too many arguments");
    const names = template === undefined ? undefined : Array.from(template.matchAll(REFERENCE), nameOf);
    if (!options.variables)
      return ctx.require(substitute(ctx, names && new Set(names)), () => 'error while reading "standard input"');
    if (!names) throw new Failure("missing arguments");
    return ctx.write(names.map((name) => `${name}\n`).join(""));
  },
});

const nameOf = (reference: RegExpMatchArray): string => reference[1] ?? reference[2]!;

function* substitute(ctx: Context, allowed: ReadonlySet<string> | undefined): Task<void> {
  for (let block = yield* ctx.stdin.readBlock(); block; block = yield* ctx.stdin.readBlock()) {
    let copied = 0;
    for (const reference of block.matchAll(REFERENCE)) {
      if (ctx.meter.step(2)) yield PAUSE;
      const name = nameOf(reference);
      if (allowed && !allowed.has(name)) continue;
      yield* ctx.write(block.slice(copied, reference.index) + (ctx.env.get(name) ?? ""));
      copied = reference.index + reference[0].length;
    }
    yield* ctx.write(block.slice(copied));
  }
}
