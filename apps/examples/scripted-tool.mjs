import { ScriptedTool } from "@sandshell/bashkit";
import { createScriptedTool } from "@sandshell/bashkit-ai-sdk";
import { generateText, isStepCount } from "ai";
import { mockModel } from "./mock-models/ai-sdk.mjs";

// One script, where separate tools would have taken a round trip for the list and more for its orders.
const model = mockModel("shop", "for id in $(orders | jq '.[]'); do order --id $id; done | jq -s 'map(.count) | add'");

const orders = [
  { item: "tea", count: 3 },
  { item: "cake", count: 5 },
];
const shop = new ScriptedTool({ name: "shop" });
shop.addTool("orders", "List the ids of the orders, as a JSON array", () => [...orders.keys()]);
shop.addTool("order", "Show an order as JSON: { item, count }", async ({ id }) => orders[id], {
  type: "object",
  properties: { id: { type: "integer" } },
  required: ["id"],
});

const tools = { shop: createScriptedTool(shop) };
const { text } = await generateText({
  model,
  tools,
  stopWhen: isStepCount(10),
  prompt: "How many items were ordered?",
});
console.log(text); // 8
