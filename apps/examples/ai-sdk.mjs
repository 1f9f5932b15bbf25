import { createBashTool } from "@sandshell/bashkit-ai-sdk";
import { generateText, isStepCount } from "ai";
import { mockModel } from "./mock-models/ai-sdk.mjs";

const model = mockModel("bash", "cut -d, -f2 /orders.csv | paste -sd+ | bc");

const bash = createBashTool({ files: { "/orders.csv": "tea,3\ncake,5\n" } });
const prompt = "How many items are in /orders.csv?";
const { text } = await generateText({ model, tools: { bash }, stopWhen: isStepCount(10), prompt });
console.log(text); // 8
