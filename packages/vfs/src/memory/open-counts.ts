const MAX_LISTED = 8;

/** Which inodes are open. Most of the time few are, and a Map that keeps emptying is slow: it reallocates. */
export class OpenCounts {
  /** An inode is here once for each opening. */
  private readonly listed: number[] = [];
  private others: Map<number, number> | undefined = undefined;

  has(id: number): boolean {
    return this.listed.includes(id) || this.others?.has(id) === true;
  }

  add(id: number): void {
    if (this.listed.length < MAX_LISTED) this.listed.push(id);
    else this.others = (this.others ?? new Map()).set(id, (this.others?.get(id) ?? 0) + 1);
  }

  remove(id: number): void {
    const { listed, others } = this;
    const at = listed.indexOf(id);
    if (at >= 0) {
      listed[at] = listed[listed.length - 1]!;
      listed.pop();
    } else if (others!.get(id) === 1) others!.delete(id);
    else others!.set(id, others!.get(id)! - 1);
  }
}
