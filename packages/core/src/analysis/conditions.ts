import type { Condition } from "../syntax/tree.ts";
import { textOutline } from "./outline.ts";
import type { Visitor } from "./visitor.ts";
import { visitExpression, visitReference, visitWord } from "./words.ts";

const INTEGER_TEST = /^-(eq|ne|lt|le|gt|ge)$/;

/** `[[ … ]]`, in which `-eq` and its kin evaluate their operands. */
export function visitCondition(visitor: Visitor, whole: Condition): void {
  for (const pending = [whole]; pending.length > 0;) {
    const test = pending.pop()!;
    if (test.kind === "unary") {
      visitWord(visitor, test.operand);
      if (test.operator === "-v") visitReference(visitor, textOutline(test.operand));
      // Without extglob, this is no pattern but a test of its own.
      if (test.operand.text.startsWith("!(")) visitor.findings.doubt(test.operand.text, "depends on extglob");
    } else if (test.kind === "binary") {
      for (const word of [test.left, test.right])
        (INTEGER_TEST.test(test.operator) ? visitExpression : visitWord)(visitor, word);
    } else if ("operand" in test) pending.push(test.operand);
    else pending.push(test.right, test.left);
  }
}
