import type { Task } from "@sandshell/bashkit-base";
import { BLAKE2B, type Hash, MD5, SHA1, SHA224, SHA256, SHA384, SHA512 } from "@sandshell/bashkit-base";
import { type Arguments, type Builtin, builtin, type Context, lastGiven, UsageError } from "@sandshell/bashkit-core";
import { checkFiles, LENGTH_OPTION, printHash, readBits, refuseCheckOptions, SHARED_OPTIONS } from "./hash-files.ts";

const OPTIONS = {
  binary: { short: "b", help: "mark each name with *" },
  text: { short: "t", help: "mark each name with a space, as by default" },
  ...SHARED_OPTIONS,
} as const;

export const md5sum = hashCommand(MD5);
export const sha1sum = hashCommand(SHA1);
export const sha224sum = hashCommand(SHA224);
export const sha256sum = hashCommand(SHA256);
export const sha384sum = hashCommand(SHA384);
export const sha512sum = hashCommand(SHA512);

export const b2sum = builtin({
  name: "b2sum",
  summary: "print or check BLAKE2b checksums",
  options: { length: LENGTH_OPTION, ...OPTIONS },
  run: (ctx, args) => run(ctx, args as Arguments<typeof OPTIONS>, BLAKE2B, readBits(ctx, BLAKE2B, args.options.length)),
});

function hashCommand(hash: Hash): Builtin {
  return builtin({
    name: `${hash.name}sum`,
    summary: `print or check ${hash.tag} checksums`,
    options: OPTIONS,
    run: (ctx, args) => run(ctx, args, hash, hash.bits),
  });
}

function run(ctx: Context, args: Arguments<typeof OPTIONS>, hash: Hash, bits: number): Task<void> {
  const { check, tag: tagged = false, zero = false } = args.options;
  const mode = lastGiven(args, "binary", "text", "tag");
  if (tagged && mode === "text") throw new UsageError("--tag does not support --text mode");
  if (check && tagged) throw new UsageError("the --tag option is meaningless when verifying checksums");
  if (check && mode) throw new UsageError("the --binary and --text options are meaningless when verifying checksums");
  if (check) return checkFiles(ctx, args, hash);
  refuseCheckOptions(args);
  const style = { tagged, zero, binary: mode === "binary" };
  return ctx.eachInput(args.operands, (input) => printHash(ctx, input, hash, bits, style));
}
