// Draws the lines of `log --graph`, one row at a time.

type Phase = "idle" | "widen" | "commit" | "fork" | "collapse";

const NONE = -1;

export class Graph {
  /** How many characters each row of the present commit takes. */
  width = 0;
  private commit = "";
  private parents: readonly string[] = [];
  /** The commits that the lines lead to, above the present one and below it. */
  private above: string[] = [];
  private below: string[] = [];
  /** For each character of the row, the line of `below` that runs through it. */
  private targets: number[] = [];
  private lastTargets: number[] = [];
  private phase: Phase = "idle";
  private lastPhase: Phase = "idle";
  private column = 0;
  private lastColumn = 0;
  /** 0 if a merge's first parent already has a line to its left, and otherwise 1. */
  private lean = 0;
  private added = 0;
  private lastAdded = 0;
  private widenings = 0;

  get isIdle(): boolean {
    return this.phase === "idle";
  }

  get isBeforeCommit(): boolean {
    return this.phase === "widen" || this.phase === "commit";
  }

  turnTo(commit: string, parents: readonly string[]): void {
    [this.commit, this.parents, this.above, this.below] = [commit, parents, this.below, []];
    [this.lastColumn, this.lastAdded, this.lastTargets] = [this.column, this.added, this.targets];
    this.targets = new Array(2 * (this.above.length + parents.length)).fill(NONE);
    this.width = this.added = this.widenings = 0;
    for (const [at, id] of this.lines().entries()) {
      if (id !== commit) this.route(id);
      else {
        [this.column, this.lean] = [at, NONE];
        for (const parent of parents) this.route(parent, at);
        if (parents.length === 0) this.width += 2;
      }
    }
    while (this.targets.length > 1 && this.targets.at(-1) === NONE) this.targets.pop();
    this.phase = this.needsRoom() ? "widen" : "commit";
  }

  next(): string {
    const { phase } = this;
    if (phase === "idle") return "| ".repeat(this.below.length).padEnd(this.width);
    const row = this[`${phase}Row`]();
    if (phase === "widen" && this.needsRoom()) return row.padEnd(this.width);
    const isStraight = this.targets.every((target, at) => target === NONE || target === at >> 1);
    if (phase === "widen") this.phase = "commit";
    else this.phase = phase === "commit" && this.parents.length > 1 ? "fork" : isStraight ? "idle" : "collapse";
    this.lastPhase = phase;
    return row.padEnd(this.width);
  }

  /** A row that changes nothing, to go between two commits. */
  spacer(): string {
    if (this.phase !== "commit") return this.next();
    this.lastPhase = "idle";
    const extra = " ".repeat(2 * Math.max(0, this.parents.length - 2));
    return this.above
      .map((id) => (id === this.commit && extra ? `|${extra}` : "| "))
      .join("")
      .padEnd(this.width);
  }

  private lines(): string[] {
    return this.above.includes(this.commit) ? this.above : [...this.above, this.commit];
  }

  /** The parents of an octopus merge that hang from its row of dashes. */
  private get dashes(): number {
    return this.parents.length + this.lean - 3;
  }

  private needsRoom(): boolean {
    return this.parents.length > 2 && this.column < this.above.length - 1 && this.widenings < 2 * this.dashes;
  }

  private route(id: string, from = NONE): void {
    if (!this.below.includes(id)) this.below.push(id);
    const target = this.below.indexOf(id);
    let at = this.width;
    if (this.parents.length > 1 && from !== NONE && this.lean === NONE) {
      const distance = from - target;
      this.lean = distance > 0 ? 0 : 1;
      this.added = this.parents.length + this.lean - 2;
      at += (this.lean - 1) * (distance > 1 ? 2 * distance - 3 : 1);
      this.width += 2 * this.lean;
    } else if (this.added > 0 && target === this.targets[at - 2]) {
      at -= 2;
      this.added = -1;
    } else this.width += 2;
    this.targets[at] = target;
  }

  private widenRow(): string {
    const { column, widenings } = this;
    const wasSlanted = (at: number): boolean => widenings > 0 || (this.lastPhase === "fork" && this.lastColumn < at);
    this.widenings++;
    return this.above
      .map((_, at) => (at === column ? `|${" ".repeat(widenings)} ` : at > column && wasSlanted(at) ? "\\ " : "| "))
      .join("");
  }

  private commitRow(): string {
    const { column, added, lastPhase } = this;
    const draw = (_: string, at: number): string => {
      if (at === column)
        return this.parents.length > 2 && this.dashes > 0 ? `*${"-".repeat(2 * this.dashes - 1)}. ` : "* ";
      if (at > column && added > 1) return "\\ ";
      if (at > column && added === 1)
        return lastPhase === "fork" && this.lastAdded > 0 && this.lastColumn < at ? "\\ " : "| ";
      return lastPhase === "collapse" && this.lastTargets[2 * at + 1] === at && (this.targets[2 * at] ?? NONE) < at
        ? "/ "
        : "| ";
    };
    return this.lines().map(draw).join("");
  }

  private forkRow(): string {
    const { column, added, lean, parents } = this;
    const firstParent = this.above.indexOf(parents[0]!);
    const branch = (_: string, at: number): string => {
      const slope = Math.min(2, lean + at);
      return "/|\\"[slope] + (slope === 2 && (added > 0 || at < parents.length - 1) ? " " : "");
    };
    const draw = (_: string, at: number): string => {
      if (at === column) return parents.map(branch).join("") + (added === 0 ? " " : "");
      if (at > column) return added > 0 ? "\\ " : "| ";
      return lean === 0 && at === column - 1 ? "|" : firstParent >= 0 && firstParent < at ? "|_" : "| ";
    };
    return this.lines().map(draw).join("");
  }

  /** Each line that is not yet in its place moves left, and one may go far, along underscores. */
  private collapseRow(): string {
    const old = this.targets;
    const targets = old.map(() => NONE);
    let [flatFrom, flatTarget] = [NONE, NONE];
    for (const [at, target] of old.entries()) {
      if (target === NONE || (2 * target !== at && targets[at - 1] === target)) continue;
      const to = 2 * target === at ? at : targets[at - 1] === NONE ? at - 1 : at - 2;
      targets[to] = target;
      if (to === at || flatFrom !== NONE) continue;
      [flatFrom, flatTarget] = [to + 1, target];
      for (let between = 2 * target + 3; between < at - 2; between += 2) targets[between] = target;
    }
    if (targets.at(-1) === NONE) targets.pop();
    let isFlat = false;
    const row = targets.map((target, at) => {
      if (target === NONE || 2 * target === at) return target === NONE ? " " : "|";
      const isUnderscore = target === flatTarget && at !== flatFrom - 1;
      if (isUnderscore ? at !== 2 * target + 3 : isFlat && at < flatFrom) targets[at] = NONE;
      isFlat ||= isUnderscore;
      return isUnderscore ? "_" : "/";
    });
    this.targets = targets;
    return row.join("");
  }
}
