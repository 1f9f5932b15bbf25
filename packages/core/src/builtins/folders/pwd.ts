import { Failure, quoteValue, type Task } from "@sandshell/bashkit-base";
import { type Files, isSameFile } from "@sandshell/bashkit-vfs";
import { builtin } from "../../kit/builtin.ts";
import { lastGiven } from "../../kit/options.ts";
import { printed, shellBuiltin } from "../define.ts";

const OPTIONS = {
  logical: { short: "L", help: "print the path by which it was reached" },
  physical: { short: "P", help: "print its path without symbolic links" },
} as const;

function* namesWorkingFolder(fs: Files, path: string): Task<boolean> {
  const named = yield* fs.find(path);
  const working = yield* fs.find(".");
  return named !== undefined && working !== undefined && isSameFile(named, working);
}

function* physicalPath(fs: Files, complaint: string): Task<string> {
  if (yield* fs.find(fs.workingFolder)) return fs.workingFolder;
  throw new Failure(complaint);
}

export const pwd = shellBuiltin({
  name: "pwd",
  usage: "[-LP]",
  summary: "Print the path of the working directory.",
  options: OPTIONS,
  *run(shell, args) {
    const way = lastGiven(args, "logical", "physical") ?? (shell.options.physical ? "physical" : "logical");
    const lost =
      "error retrieving current directory: getcwd: cannot access parent directories: No such file or directory";
    return yield* printed(
      shell,
      `${way === "logical" ? shell.folder : yield* physicalPath(shell.process.files, lost)}\n`,
    );
  },
});

export const pwdProgram = builtin({
  name: "pwd",
  summary: "print the path of the working directory",
  usage: "[OPTION]...",
  options: OPTIONS,
  *run(ctx, args) {
    if (args.operands.length > 0) yield* ctx.warn("ignoring non-option arguments");
    const claimed = (lastGiven(args, "logical", "physical") === "logical" && ctx.env.get("PWD")) || "";
    const isTrue = claimed[0] === "/" && !/\/\.\.?(\/|$)/.test(claimed) && (yield* namesWorkingFolder(ctx.fs, claimed));
    const lost = `couldn't find directory entry in ${quoteValue("..")} with matching i-node`;
    yield* ctx.write(`${isTrue ? claimed : yield* physicalPath(ctx.fs, lost)}\n`);
  },
});
