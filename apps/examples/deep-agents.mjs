import { createBashkitBackend } from "@sandshell/bashkit-langchain/deepagents";
import { createDeepAgent } from "deepagents";
import { mockModel } from "./mock-models/langchain.mjs";

const model = mockModel("execute", { command: "cut -d, -f2 /orders.csv | paste -sd+ | bc > /total" });

const backend = createBashkitBackend({ files: { "/orders.csv": "tea,3\ncake,5\n" } });
await createDeepAgent({ model, backend }).invoke({ messages: "Write the number of items in /orders.csv to /total." });
console.log(backend.bash.readFile("/total")); // 8
