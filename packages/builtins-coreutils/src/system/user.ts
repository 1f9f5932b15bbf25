// The commands that tell who is running. There are two accounts, root and the user, each alone in a group of its name.
import { Failure, quoteValue, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context } from "@sandshell/bashkit-core";
import { USER_ID } from "@sandshell/bashkit-vfs";

interface Account {
  readonly name: string;
  readonly id: number;
}

export const whoami = builtin({
  name: "whoami",
  summary: "print the user's name",
  usage: "",
  options: {},
  operands: [0, 0],
  run: (ctx) => ctx.write(`${ctx.machine.username}\n`),
});

export const logname = builtin({
  name: "logname",
  summary: "print the name that the user logged in with",
  usage: "",
  options: {},
  operands: [0, 0],
  run: (ctx) => ctx.write(`${ctx.machine.username}\n`),
});

export const groups = builtin({
  name: "groups",
  summary: "print the groups that users are in",
  usage: "[USER]...",
  options: {},
  run: (ctx, { operands }) =>
    eachAccount(ctx, operands, ({ name }) => (operands.length > 0 ? `${name} : ${name}\n` : `${name}\n`)),
});

export const id = builtin({
  name: "id",
  summary: "print the numbers and names of users and their groups",
  usage: "[OPTION]... [USER]...",
  options: {
    a: { short: "a", long: false, help: "ignored" },
    context: { short: "Z", unsupported: true, help: "print the SELinux context" },
    group: { short: "g", help: "print only the group" },
    groups: { short: "G", help: "print only the list of groups" },
    name: { short: "n", help: "with -u, -g or -G, print names" },
    real: { short: "r", help: "with -u, -g or -G, print the real ID, which is the same" },
    user: { short: "u", help: "print only the user" },
    zero: { short: "z", help: "with -u, -g or -G, end with NUL" },
  },
  run(ctx, { options, operands }) {
    const choices = [options.user, options.group, options.groups].filter(Boolean).length;
    if (choices > 1) throw new Failure('cannot print "only" of more than one choice');
    if (choices === 0 && (options.name || options.real))
      throw new Failure("cannot print only names or real IDs in default format");
    if (choices === 0 && options.zero) throw new Failure("option --zero not permitted in default format");
    return eachAccount(ctx, operands, ({ name, id: number }) =>
      choices === 0
        ? `uid=${number}(${name}) gid=${number}(${name}) groups=${number}(${name})\n`
        : `${options.name ? name : number}${options.zero ? "\0" : "\n"}`,
    );
  },
});

function* eachAccount(ctx: Context, words: readonly string[], describe: (account: Account) => string): Task<void> {
  const user = { name: ctx.machine.username, id: USER_ID };
  if (words.length === 0) yield* ctx.write(describe(user));
  for (const word of words) {
    const account = [user, { name: "root", id: 0 }].find((it) => word === it.name || word === `${it.id}`);
    yield* account ? ctx.write(describe(account)) : ctx.fail(`${quoteValue(word)}: no such user`);
  }
}
