import { andThen, DONE, isReady, ready, type Task } from "@sandshell/bashkit-base";
import { answer, type OpenOptions, type Place, type Stat, SystemError, statOf } from "@sandshell/bashkit-vfs";
import { CHUNK_SIZE, OpenFile } from "./open-file.ts";
import type { Process } from "./process.ts";

/** An open file or folder of some backend. It holds the inode, so it outlives a rename or an unlink. */
export class RegularFile extends OpenFile {
  /** Set this to seek. */
  offset = 0;

  constructor(
    readonly place: Place,
    private readonly options: OpenOptions,
  ) {
    super();
  }

  static open(place: Place, options: OpenOptions): Task<RegularFile> {
    const opened =
      place.node.kind === "file" ? answer(place.volume.backend.open(place.node.id, !!options.write)) : DONE;
    return andThen(opened, () => ready(new RegularFile(place, options)));
  }

  override read(_process: Process, length: number): Task<string> {
    const { volume, node } = this.place;
    if (!this.options.read) throw new SystemError("EBADF");
    if (node.kind === "directory") throw new SystemError("EISDIR");
    const chunk = volume.backend.read(node.id, this.offset, length);
    return typeof chunk === "string" ? this.passOver(chunk) : andThen(answer(chunk), this.passOver.bind(this));
  }

  override unread(bytes: string): void {
    this.offset -= bytes.length;
  }

  override *gather(process: Process): Task<boolean> {
    const probe = this.read(process, 1);
    this.unread(yield* probe);
    return isReady(probe);
  }

  override write(process: Process, data: string): Task<void> {
    const { volume, node } = this.place;
    if (!this.options.write) throw new SystemError("EBADF");
    const end = volume.backend.write(node.id, this.options.append ? "end" : this.offset, data, process.kernel.stamp());
    return typeof end === "number" ? this.seek(end) : andThen(answer(end), this.seek.bind(this));
  }

  truncate(process: Process, size: number): Task<void> {
    if (!this.options.write) throw new SystemError("EINVAL");
    return answer(this.place.volume.backend.truncate(this.place.node.id, size, process.kernel.stamp()));
  }

  /** Takes all the contents of another file at a stroke. Undefined if the two have no backend in common that can. */
  cloneFrom(process: Process, { place: source }: RegularFile): Task<void> | undefined {
    const { volume, node } = this.place;
    if (source.volume !== volume || source.node.kind !== "file" || !volume.backend.clone) return undefined;
    process.step(Math.ceil((source.node.stored ?? source.node.size) / CHUNK_SIZE));
    return answer(volume.backend.clone(node.id, source.node.id, process.kernel.stamp()));
  }

  override stat(): Task<Stat> {
    const { volume, node } = this.place;
    return andThen(answer(volume.backend.stat(node.id)), (fresh) => ready(statOf(volume, fresh ?? node)));
  }

  private passOver(chunk: string): Task<string> {
    this.offset += chunk.length;
    return ready(chunk);
  }

  private seek(offset: number): Task<void> {
    this.offset = offset;
    return DONE;
  }

  protected override close(): void {
    const { volume, node } = this.place;
    // There is nobody left to tell of a failure.
    if (node.kind === "file") volume.backend.close(node.id)?.catch(() => {});
  }
}
