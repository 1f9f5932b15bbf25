import { BLAKE2B, Failure, HASHES } from "@sandshell/bashkit-base";
import { builtin, lastGiven } from "@sandshell/bashkit-core";
import { CLASSIC_SUMS, printClassicSums } from "./classic.ts";
import { checkFiles, LENGTH_OPTION, printHash, readBits, refuseCheckOptions, SHARED_OPTIONS } from "./hash-files.ts";

export const cksum = builtin({
  name: "cksum",
  summary: "print or check checksums, by default a CRC and the size",
  options: {
    algorithm: {
      short: "a",
      value: "TYPE",
      choices: ["bsd", "sysv", "crc", "md5", "sha1", "sha224", "sha256", "sha384", "sha512", "blake2b", "sm3"],
      help: "the kind of checksum; sm3 is not supported",
    },
    length: LENGTH_OPTION,
    untagged: { help: "print lines as md5sum does" },
    ...SHARED_OPTIONS,
    debug: { unsupported: true, help: "name the implementation" },
  },
  run(ctx, args) {
    const { algorithm, check, length, zero = false } = args.options;
    const hash = HASHES.find(({ name }) => name === algorithm);
    if (algorithm === "sm3") throw new Failure("--algorithm=sm3 is not supported in this sandbox");
    if (Number(length) && hash !== BLAKE2B) throw new Failure("--length is only supported with --algorithm=blake2b");
    if (check && algorithm && !hash) throw new Failure("--check is not supported with --algorithm={bsd,sysv,crc}");
    if (check) return checkFiles(ctx, args, hash);
    refuseCheckOptions(args);
    if (!hash) {
      const kind = CLASSIC_SUMS[algorithm === "bsd" || algorithm === "sysv" ? algorithm : "crc"];
      return printClassicSums(ctx, args.operands, kind, zero ? "\0" : "\n");
    }
    const bits = readBits(ctx, hash, length);
    const style = { tagged: lastGiven(args, "tag", "untagged") !== "untagged", binary: false, zero };
    return ctx.eachInput(args.operands, (input) => printHash(ctx, input, hash, bits, style));
  },
});
