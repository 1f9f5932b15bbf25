// Opens the archive. As in GNU tar, a compressor is another process at the far end of a pipe.
import type { Task } from "@sandshell/bashkit-base";
import {
  type Context,
  FOR_READING,
  FOR_WRITING,
  type Input,
  type Launches,
  type OpenFile,
  type Output,
  openPipe,
  type Process,
  type SpawnOptions,
  UsageError,
} from "@sandshell/bashkit-core";
import { asSystemError, type OpenOptions, type Stat } from "@sandshell/bashkit-vfs";
import { formatOfContents, formatOfName } from "../formats.ts";
import { copy, NOWHERE, peek } from "../streams.ts";
import { BLOCK, isHeader } from "./header.ts";
import { FATAL, type TarOptions } from "./options.ts";
import { Fatal, mustOpen, shown } from "./trouble.ts";

const COMPRESSORS = ["gzip", "bzip2", "xz", "zstd"] as const;

export function compressorOf(options: TarOptions): string | undefined {
  const named = COMPRESSORS.filter((format) => options[format]);
  const [command, rival] = options.useCompressProgram ? [options.useCompressProgram, ...named] : named;
  if (rival) throw new UsageError("Conflicting compression options", FATAL);
  return command;
}

/** What `analyze` is told. Unless one is named, the archive itself may call for any compressor. */
export function launchesOf(options: TarOptions): Launches {
  if (options.useCompressProgram !== undefined) return undefined;
  const named = compressorOf(options);
  const commands = options.autoCompress || !(named || options.create) ? COMPRESSORS : named ? [named] : [];
  return commands.map((command) => ({ argv: options.create ? [command] : [command, "-d"] }));
}

/** The format of an archive that turns out to be compressed. */
export function* detectCompression(input: Input): Task<string | undefined> {
  try {
    const start = yield* peek(input, BLOCK);
    return isHeader(start) ? undefined : formatOfContents(start);
  } catch (thrown) {
    throw new Fatal(`${shown(input.name)}: Cannot read: ${asSystemError(thrown).message}`);
  }
}

export function* readArchive(ctx: Context, options: TarOptions, read: (input: Input) => Task<void>): Task<void> {
  const { file: name = "-" } = options;
  const named = compressorOf(options);
  const input = name === "-" ? ctx.stdin : ctx.inputFrom(yield* open(ctx, name, FOR_READING, named), name);
  const command = named ?? (yield* detectCompression(input));
  if (!command) {
    if (!input.isBuffering) yield* ctx.fail("This does not look like a tar archive");
    yield* read(input);
    // Whoever writes to the pipe must not be cut off before its padding.
    if ((yield* input.stat()).kind === "fifo") yield* copy(input, NOWHERE);
    return;
  }
  input.giveBack();
  const [reader, writer] = openPipe();
  const expanded = ctx.inputFrom(reader, name);
  const child = yield* start(ctx, `${command} -d`, { stdin: input.file, stdout: writer }, writer);
  yield* read(expanded);
  // The checksum comes last.
  yield* copy(expanded, NOWHERE);
  yield* finish(ctx, child);
}

/** `write` also learns which file the archive is, so as to leave it out. */
export function* writeArchive(
  ctx: Context,
  options: TarOptions,
  write: (output: Output, stat?: Stat) => Task<void>,
): Task<void> {
  const { file: name = "-" } = options;
  const command = (options.autoCompress && formatOfName(name)) || compressorOf(options);
  if (command === "xz" || command === "zstd")
    throw new Fatal(`compressing with ${command} is not supported in this sandbox; use -z or -j`);
  const output = name === "-" ? ctx.stdout : ctx.outputTo(yield* open(ctx, name, FOR_WRITING, command));
  const stat = output.file && (yield* output.file.stat());
  if (!command) {
    yield* write(output, stat);
    return yield* output.flush();
  }
  const [reader, writer] = openPipe();
  const plain = ctx.outputTo(writer);
  const child = yield* start(ctx, command, { stdin: reader, stdout: output.file }, reader);
  yield* write(plain, stat);
  yield* ctx.close(plain);
  yield* finish(ctx, child);
}

function* open(ctx: Context, name: string, how: OpenOptions, compressor: string | undefined): Task<OpenFile> {
  try {
    return yield* mustOpen(name, ctx.fs.open(name, how));
  } catch (thrown) {
    if (!compressor || !(thrown instanceof Fatal)) throw thrown;
    yield* ctx.writeError(`tar (child): ${thrown.message.replace("\ntar:", "\ntar (child):")}\n`);
    throw new Fatal(`Child returned status ${FATAL}`);
  }
}

/** Gives up `childsEnd`, so that the pipe closes when the child ends. */
function* start(ctx: Context, command: string, streams: SpawnOptions, childsEnd: OpenFile): Task<Process> {
  const argv = /^[\w./ -]+$/.test(command) ? command.split(/ +/) : ["sh", "-c", command];
  try {
    return yield* mustOpen(argv[0]!, ctx.spawn(argv, streams), "exec");
  } finally {
    childsEnd.release();
  }
}

function* finish(ctx: Context, child: Process): Task<void> {
  const status = yield* ctx.process.waitFor(child);
  if (status !== 0) throw new Fatal(`Child returned status ${status}`);
}
