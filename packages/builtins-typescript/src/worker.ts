// The worker thread. Each command gets a new engine, whose only way out is the table of services.
import { toBytes, toUnicode } from "@sandshell/bashkit-base";
import { serve } from "@sandshell/bashkit-guest/worker";
import { Engine, newMemory } from "./engine/engine.ts";
import { loadModule } from "./engine/node.ts";
import type { Invocation } from "./invocation.ts";
import type { ProcessCalls } from "./process-calls.ts";
import { Exit } from "./services/exit.ts";
import { Sandbox } from "./services/sandbox.ts";

const module = loadModule();

serve<Invocation, ProcessCalls>((guest) => {
  const memory = newMemory();
  guest.meter(memory);
  const sandbox = new Sandbox(guest, memory);
  const env = Array.from(guest.env, ([name, value]) => [toUnicode(name), toUnicode(value)]);
  try {
    const startup = JSON.stringify({ ...guest.input, env, functions: guest.functions });
    return new Engine(module, memory, sandbox).start(startup, toBytes(guest.system.random(8)));
  } catch (thrown) {
    // The engine counts only its own stack, and some of its recursion fills the thread's first.
    const isOverflow = thrown instanceof RangeError && thrown.message.includes("call stack");
    const exit = isOverflow ? new Exit(1, `${thrown}`) : thrown;
    if (!(exit instanceof Exit)) throw exit;
    if (exit.reason) sandbox.complain(`${guest.input.command}: ${exit.reason}\n`);
    return exit.status;
  }
});
