import type { Bash, ScriptAnalysis, ToolInput } from "@sandshell/bashkit";

/**
 * Which scripts a person must approve: all, those for which a function says so, or those that run a command outside
 * `allow` or redirect output to a file. A script that `analyze()` cannot see through always needs approval.
 */
export type ApprovalRule =
  boolean | { readonly allow: readonly string[] } | ((analysis: ScriptAnalysis) => boolean | PromiseLike<boolean>);

export async function mustAsk(
  tool: Pick<Bash, "analyze">,
  rule: Exclude<ApprovalRule, boolean>,
  input: ToolInput | null,
): Promise<boolean> {
  // Input with no script is refused, so there is nothing to approve.
  if (typeof input?.commands !== "string") return false;
  const analysis = tool.analyze(input.commands);
  if (analysis.isOpaque) return true;
  if (typeof rule === "function") return rule(analysis);
  return (
    analysis.commandNames.some((name) => !rule.allow.includes(name)) ||
    analysis.redirects.some(({ isWrite, path }) => isWrite && path !== "/dev/null")
  );
}
