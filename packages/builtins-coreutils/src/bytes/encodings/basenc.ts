import { type Builtin, builtin, lastGiven, UsageError } from "@sandshell/bashkit-core";
import { ENCODINGS } from "./encodings.ts";
import { TRANSCODE_OPTIONS, transcode } from "./transcode.ts";

export const base64 = encodingCommand("base64");
export const base32 = encodingCommand("base32");

export const basenc = builtin({
  name: "basenc",
  summary: "write bytes as text in a chosen encoding, or read them back",
  usage: "[OPTION]... [FILE]",
  options: {
    base64: { help: "as base64 does" },
    base64url: { help: "base 64 with - and _, for URLs and file names" },
    base32: { help: "as base32 does" },
    base32hex: { help: "base 32 with the digits 0-9 and A-V" },
    base16: { help: "hexadecimal, in capitals" },
    base2msbf: { help: "bits, the highest first" },
    base2lsbf: { help: "bits, the lowest first" },
    z85: { help: "ZeroMQ's base 85, for whole groups of 4 bytes" },
    ...TRANSCODE_OPTIONS,
  },
  operands: [0, 1],
  run(ctx, args) {
    const name = lastGiven(args, ...(Object.keys(ENCODINGS) as (keyof typeof ENCODINGS)[]));
    if (!name) throw new UsageError("missing encoding type");
    return transcode(ctx, ENCODINGS[name], args.options, args.operands[0]);
  },
});

function encodingCommand(name: "base64" | "base32"): Builtin {
  return builtin({
    name,
    summary: `write bytes as ${name} text, or read them back`,
    usage: "[OPTION]... [FILE]",
    options: TRANSCODE_OPTIONS,
    operands: [0, 1],
    run: (ctx, { options, operands }) => transcode(ctx, ENCODINGS[name], options, operands[0]),
  });
}
