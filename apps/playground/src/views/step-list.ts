import { counted, shortPath, visible } from "../text.ts";
import type { Change, Step, Timeline } from "../timeline.ts";
import { element } from "./dom.ts";

const MAX_CHANGES = 200;
const SIGNS = { added: "A", modified: "M", removed: "D" } as const;

/** Each step with what it changed, the newest first. */
export class StepList {
  private readonly cards = new WeakMap<Step, HTMLElement>();

  constructor(
    private readonly list: HTMLElement,
    private readonly open: (step: Step, change: Change) => void,
  ) {}

  show({ done, undone }: Timeline): void {
    const cards = [...undone, ...done.toReversed()].map((step, index) => {
      const card = this.cards.getOrInsertComputed(step, () => this.cardOf(step));
      card.classList.toggle("undone", index < undone.length);
      card.ariaCurrent = index === undone.length ? "step" : null;
      return card;
    });
    // Putting the same cards back would take the focus from them.
    if (cards[0] === this.list.firstChild && cards.length === this.list.children.length) return;
    this.list.replaceChildren(...cards);
    this.list.scrollTop = 0;
  }

  private cardOf(step: Step): HTMLElement {
    const { cause, changes, shellChanged } = step;
    const text = cause.text.split("\n").map(visible).join("\n");
    const remarks = [
      ...(changes.length > MAX_CHANGES ? [`and ${counted(changes.length - MAX_CHANGES, "other")}`] : []),
      ...(shellChanged ? ["the shell's variables, functions or folder"] : []),
    ];
    return element(
      "li",
      { className: "step" },
      element("p", { className: `cause ${cause.kind}`, title: text }, text),
      element(
        "ul",
        {},
        ...changes.slice(0, MAX_CHANGES).map((change) => element("li", {}, this.buttonOf(step, change))),
        ...remarks.map((remark) => element("li", { className: "remark" }, remark)),
      ),
    );
  }

  private buttonOf(step: Step, change: Change): HTMLElement {
    const path = shortPath(change.path) + (change.isFolder ? "/" : "");
    const label = `${change.kind} ${path}`;
    return element(
      "button",
      { className: `change ${change.kind}`, ariaLabel: label, title: label, onclick: () => this.open(step, change) },
      element("span", { className: "sign" }, SIGNS[change.kind]),
      element("span", { className: "name" }, path),
    );
  }
}
