import { BashTool, openAiTool } from "@sandshell/bashkit";
import OpenAI from "openai";
import { mockOpenAi } from "./mock-models/apis.mjs";

const client = new OpenAI(mockOpenAi("cut -d, -f2 /orders.csv | paste -sd+ | bc"));

const bash = openAiTool(new BashTool({ files: { "/orders.csv": "tea,3\ncake,5\n" } }));
const messages = [{ role: "user", content: "How many items are in /orders.csv?" }];
for (;;) {
  const { choices } = await client.chat.completions.create({ model: "mock", messages, tools: [bash.definition] });
  const { message } = choices[0];
  messages.push(message);
  if (!message.tool_calls?.length) break;
  for (const call of message.tool_calls) messages.push(await bash.handler(call));
}
console.log(messages.at(-1).content); // 8
