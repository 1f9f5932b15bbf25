import { Failure, type Task } from "@sandshell/bashkit-base";
import { type Arguments, type Context, lastGiven } from "@sandshell/bashkit-core";

export const ORDER_OPTIONS = {
  checkOrder: { help: "stop at the first line that is out of order" },
  nocheckOrder: { help: "never check the order" },
} as const;

/** How comm and join treat unsorted input: by default it matters only once some line has had no partner. */
export class OrderCheck {
  sawUnpaired = false;
  private readonly choice: "checkOrder" | "nocheckOrder" | undefined;
  private readonly reported = new Set<number>();

  constructor(
    private readonly ctx: Context,
    args: Arguments<typeof ORDER_OPTIONS & Record<string, unknown>>,
  ) {
    this.choice = lastGiven(args, "checkOrder", "nocheckOrder");
  }

  /** Whether disorder in file 1 or 2 would be reported now. */
  watches(file: number): boolean {
    return (this.choice ? this.choice === "checkOrder" : this.sawUnpaired) && !this.reported.has(file);
  }

  report(file: number, message: string): Task<void> {
    if (this.choice) throw new Failure(message);
    this.reported.add(file);
    return this.ctx.warn(message);
  }

  finish(): void {
    if (this.reported.size > 0) throw new Failure("input is not in sorted order");
  }
}
