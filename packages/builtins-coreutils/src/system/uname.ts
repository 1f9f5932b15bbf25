// The machine that scripts see is the same on every host.
import { builtin } from "@sandshell/bashkit-core";

const ARCHITECTURE = "x86_64";

export const uname = builtin({
  name: "uname",
  summary: "describe the system",
  usage: "[OPTION]...",
  options: {
    all: { short: "a", help: "print all that is known" },
    kernelName: { short: "s", long: ["kernel-name", "sysname"], help: "print the kernel's name, as by default" },
    nodename: { short: "n", help: "print the host's name" },
    kernelRelease: { short: "r", long: ["kernel-release", "release"], help: "print the kernel's release" },
    kernelVersion: { short: "v", help: "print the kernel's version" },
    machine: { short: "m", help: "print the architecture" },
    processor: { short: "p", help: "print the kind of processor" },
    hardwarePlatform: { short: "i", help: "print the platform" },
    operatingSystem: { short: "o", help: "print the operating system" },
  },
  operands: [0, 0],
  run(ctx, { options, given }) {
    const facts = [
      ["kernelName", "Linux"],
      ["nodename", ctx.machine.hostname],
      ["kernelRelease", "6.1.0"],
      ["kernelVersion", "#1 SMP Bashkit"],
      ["machine", ARCHITECTURE],
      ["processor", undefined],
      ["hardwarePlatform", undefined],
      ["operatingSystem", "GNU/Linux"],
    ] as const;
    const chosen = facts.filter(([name, fact]) => (options.all ? fact !== undefined : options[name]));
    return ctx.write(`${(given.length > 0 ? chosen : [facts[0]]).map(([, fact]) => fact ?? "unknown").join(" ")}\n`);
  },
});

export const arch = builtin({
  name: "arch",
  summary: "print the architecture",
  usage: "",
  options: {},
  operands: [0, 0],
  run: (ctx) => ctx.write(`${ARCHITECTURE}\n`),
});
