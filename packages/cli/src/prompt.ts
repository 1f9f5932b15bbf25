import type { Bash } from "@sandshell/bashkit";
import { Terminal } from "@sandshell/bashkit-terminal";

/** Connects an interactive shell to this process's terminal, and gives its status. */
export async function runPrompt(bash: Bash): Promise<number> {
  const { stdin, stdout } = process;
  const terminal = new Terminal(bash, {
    write: (data) => void stdout.write(data),
    columns: stdout.columns || undefined,
  });
  stdout.on("resize", () => terminal.resize(stdout.columns));
  stdin.setRawMode(true).setEncoding("utf8");
  stdin.on("data", (keys: string) => terminal.send(keys)).on("end", () => bash.cancel());
  try {
    return await terminal.closed;
  } finally {
    stdin.setRawMode(false);
  }
}
