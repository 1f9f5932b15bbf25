import { type Context, FOR_READING, FOR_WRITING } from "@sandshell/bashkit-core";
import type { Side } from "./side.ts";

export const localSide = (ctx: Context): Side => ({
  name: "local",
  find: (path, follow) => ctx.fs.find(path, follow),
  stat: (path, follow) => ctx.fs.stat(path, follow),
  list: (path) => ctx.fs.list(path),
  *entries(path) {
    return (yield* ctx.fs.list(path)).map((name) => [name] as const);
  },
  realPath: (path) => ctx.fs.realPath(path),
  mkdir: (path, mode) => ctx.fs.mkdir(path, mode),
  update: (path, attributes) => ctx.fs.update(path, attributes),
  *openReader(path) {
    const input = ctx.inputFrom(yield* ctx.fs.open(path, FOR_READING), path);
    return { read: () => input.read(), close: () => ctx.close(input) };
  },
  *openWriter(path, mode) {
    const output = yield* ctx.openOutput(path, { ...FOR_WRITING, mode });
    return { write: (text) => output.write(text), close: () => ctx.close(output) };
  },
});
