import { type Builtin, builtin, OptionParser, UsageError } from "@sandshell/bashkit-core";
import { Connection } from "./node/connection.ts";
import { runRemote } from "./node/remote-command.ts";
import type { Policy } from "./policy.ts";
import { describeAccounts, destinationOf, lacking, OPENSSH, SHARED_OPTIONS, TROUBLE, targetOf } from "./target.ts";

const OPTIONS = {
  port: { short: "p", long: false, value: "PORT", help: "the port to connect to" },
  login: { short: "l", long: false, value: "USER", help: "the user to log in as" },
  noInput: { short: "n", long: false, help: "do not read standard input" },
  terminal: { short: "t", long: false, repeats: true, help: "ask for a terminal; twice, even if we have none" },
  noTerminal: { short: "T", long: false, help: "ask for no terminal" },
  noForwarding: { short: "axk", long: false, help: "forward nothing, which is always so" },
  showVersion: { short: "V", long: false, help: "show the version and exit" },
  ...SHARED_OPTIONS,
  ...lacking("46ABDEFGIJKLMNOQRSWXYbcefgmsvwy"),
} as const;

export const sshCommand = (policy: Policy): Builtin =>
  builtin({
    name: "ssh",
    summary: "run a command on an allowed host",
    usage: "[OPTION]... [USER@]HOST [COMMAND]...",
    notes: describeAccounts(policy),
    matches: OPENSSH,
    troubleStatus: TROUBLE,
    optionsFirst: true,
    options: OPTIONS,
    *run(ctx, before) {
      if (before.options.showVersion) return yield* ctx.writeError("OpenSSH_9.2p1, as Bashkit imitates it\n");
      const [host, ...rest] = before.operands;
      if (host === undefined) throw new UsageError("missing destination");
      // Options may follow the host too.
      const words = [...ctx.args.slice(0, -before.operands.length), ...rest];
      const { options, operands } = new OptionParser(OPTIONS, { optionsFirst: true }).parse(words);
      const target = targetOf(policy, destinationOf(host), options);
      const text = operands.join(" ");

      const wish = options.noTerminal ? 0 : (options.terminal ?? (text ? 0 : 1));
      const hasTerminal = wish > 1 || (wish === 1 && ctx.process.descriptors.find(0)?.isTerminal === true);
      if (wish > 0 && !hasTerminal && !target.isQuiet)
        yield* ctx.writeError("Pseudo-terminal will not be allocated because stdin is not a terminal.\n");

      const connection = new Connection(ctx, target);
      try {
        yield* connection.open();
        return yield* runRemote(connection, { text, hasTerminal, readsInput: !options.noInput });
      } finally {
        connection.close();
      }
    },
  });
