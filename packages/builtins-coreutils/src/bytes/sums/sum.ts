import { builtin, lastGiven } from "@sandshell/bashkit-core";
import { CLASSIC_SUMS, printClassicSums } from "./classic.ts";

export const sum = builtin({
  name: "sum",
  summary: "print 16-bit checksums and sizes in blocks",
  options: {
    bsd: { short: "r", long: false, help: "use BSD's sum and blocks of 1 KiB, as by default" },
    sysv: { short: "s", help: "use System V's sum and blocks of 512 bytes" },
  },
  run: (ctx, args) => printClassicSums(ctx, args.operands, CLASSIC_SUMS[lastGiven(args, "bsd", "sysv") ?? "bsd"]),
});
