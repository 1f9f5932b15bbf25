import { Failure } from "@sandshell/bashkit-base";
import { builtin, lastGiven } from "@sandshell/bashkit-core";

export const hostname = builtin({
  name: "hostname",
  summary: "print the sandbox's name",
  usage: "[OPTION]",
  matches: "Debian 3.23",
  options: {
    alias: { short: "a", help: "print its other names, of which it has none" },
    allFqdns: { short: "A", help: "print the names of its network addresses, of which it has none" },
    allIpAddresses: { short: "I", help: "print its network addresses, of which it has none" },
    boot: { short: "b", unsupported: true, help: "set a default name" },
    domain: { short: "d", help: "print what follows the first dot" },
    file: { short: "F", value: "FILE", unsupported: true, help: "set the name from a file" },
    fqdn: { short: "f", long: ["fqdn", "long"], help: "print the whole name" },
    ipAddress: { short: "i", help: "print the address of the name" },
    nis: { short: "y", long: ["nis", "yp"], unsupported: true, help: "print the NIS domain" },
    short: { short: "s", help: "print up to the first dot" },
    help: { short: "h", help: "show this help and exit" },
    version: { short: "V", help: "show the version and exit" },
  },
  operands: [0, 1],
  run(ctx, args) {
    if (args.operands.length > 0) throw new Failure("you must be root to change the host name");
    const fqdn = ctx.machine.hostname;
    const [short, ...domain] = fqdn.split(".");
    const facts = {
      alias: "",
      allFqdns: "",
      allIpAddresses: "",
      domain: domain.join("."),
      fqdn,
      ipAddress: "127.0.0.1",
      short,
    };
    const name = lastGiven(args, ...(Object.keys(facts) as (keyof typeof facts)[])) ?? "fqdn";
    return ctx.write(name === "domain" && domain.length === 0 ? "" : `${facts[name]}\n`);
  },
});
