import Anthropic from "@anthropic-ai/sdk";
import { anthropicTool, BashTool } from "@sandshell/bashkit";
import { mockAnthropic } from "./mock-models/apis.mjs";

const client = new Anthropic(mockAnthropic("cut -d, -f2 /orders.csv | paste -sd+ | bc"));

const bash = anthropicTool(new BashTool({ files: { "/orders.csv": "tea,3\ncake,5\n" } }));
const messages = [{ role: "user", content: "How many items are in /orders.csv?" }];
for (;;) {
  const { content } = await client.messages.create({
    model: "mock",
    max_tokens: 1024,
    messages,
    tools: [bash.definition],
  });
  messages.push({ role: "assistant", content });
  const uses = content.filter(({ type }) => type === "tool_use");
  if (uses.length === 0) break;
  messages.push({ role: "user", content: await Promise.all(uses.map((use) => bash.handler(use))) });
}
console.log(messages.at(-1).content[0].text); // 8
