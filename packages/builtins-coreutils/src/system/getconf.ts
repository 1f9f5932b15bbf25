import { Failure } from "@sandshell/bashkit-base";
import { builtin } from "@sandshell/bashkit-core";
import { PROCESSORS } from "./nproc.ts";

const VALUES: readonly (readonly [names: string, value: number | string])[] = [
  ["_NPROCESSORS_ONLN _NPROCESSORS_CONF", PROCESSORS],
  ["ARG_MAX", 2_097_152],
  ["CHAR_BIT", 8],
  ["CLK_TCK", 100],
  ["INT_MAX", 2_147_483_647],
  ["LINE_MAX", 2048],
  ["LONG_BIT", 64],
  ["NAME_MAX", 255],
  ["PAGESIZE PAGE_SIZE PATH_MAX PIPE_BUF", 4096],
  ["PATH CS_PATH", "/bin:/usr/bin"],
  ["WORD_BIT", 32],
];

export const getconf = builtin({
  name: "getconf",
  summary: "print one of the system's constants",
  usage: "NAME [PATH]",
  matches: "glibc 2.36",
  notes: "It knows the number of processors, and the everyday sizes such as PAGESIZE, LONG_BIT and PATH_MAX.",
  options: { all: { short: "a", long: false, unsupported: true, help: "print every constant" } },
  operands: [1, 2],
  troubleStatus: 2,
  run(ctx, { operands: [name] }) {
    const found = VALUES.find(([names]) => names.split(" ").includes(name!));
    if (!found) throw new Failure(`Unrecognized variable \`${name}'`);
    return ctx.write(`${found[1]}\n`);
  },
});
