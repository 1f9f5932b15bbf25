import { createBashTool } from "@sandshell/bashkit-langchain";
import { createAgent } from "langchain";
import { mockModel } from "./mock-models/langchain.mjs";

const model = mockModel("bash", { commands: "cut -d, -f2 /orders.csv | paste -sd+ | bc" });

const agent = createAgent({ model, tools: [createBashTool({ files: { "/orders.csv": "tea,3\ncake,5\n" } })] });
const { messages } = await agent.invoke({ messages: "How many items are in /orders.csv?" });
console.log(messages.at(-1).text); // 8
