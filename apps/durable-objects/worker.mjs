// One shell for each agent, which outlives the process that runs it: POST a script to /AGENT.
import { DurableObject } from "cloudflare:workers";
import { Bash } from "@sandshell/bashkit";
import { History } from "./history.mjs";

// An isolate has 128 MB, for the files, a call's working memory and the commit that is being written.
const OPTIONS = { maxMemory: 24 << 20, maxOutputBytes: 1 << 20 };

export class AgentSession extends DurableObject {
  #history = new History(this.ctx.storage);
  #bash;
  #lastTurn = Promise.resolve();

  /** Turns run one after another, since a session cannot be committed in the middle of a call. */
  run(script) {
    const turn = this.#lastTurn.then(() => this.#takeTurn(script));
    // A turn that could not be saved is undone: the next starts again from the last commit.
    this.#lastTurn = turn.catch(() => {
      this.#bash = undefined;
    });
    return turn;
  }

  async #takeTurn(script) {
    this.#bash ??= this.#history.restore(new Bash(OPTIONS));
    const { stdout, stderr, exitCode, error, stdoutTruncated, stderrTruncated } = await this.#bash.execute(script);
    // The runtime holds the answer back until the write is durable, so no agent hears of a turn that could be lost.
    const commit = this.#history.save(this.#bash);
    return { stdout, stderr, exitCode, error, stdoutTruncated, stderrTruncated, commit };
  }
}

export default {
  async fetch(request, env) {
    const agent = new URL(request.url).pathname.slice(1);
    if (request.method !== "POST" || !agent) return new Response("POST a script to /AGENT\n", { status: 400 });
    return Response.json(await env.SESSIONS.getByName(agent).run(await request.bytes()));
  },
};
