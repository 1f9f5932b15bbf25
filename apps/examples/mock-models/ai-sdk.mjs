import { MockLanguageModelV4 } from "ai/test";

export function mockModel(toolName, commands) {
  const reply = (unified, part) => ({
    content: [part],
    finishReason: { unified },
    usage: { inputTokens: {}, outputTokens: {} },
    warnings: [],
  });
  return new MockLanguageModelV4({
    async doGenerate({ prompt }) {
      const { role, content } = prompt.at(-1);
      if (role === "tool") return reply("stop", { type: "text", text: content[0].output.value });
      return reply("tool-calls", { type: "tool-call", toolCallId: "1", toolName, input: JSON.stringify({ commands }) });
    },
  });
}
