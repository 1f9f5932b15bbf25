/** Options for an SDK's client, with which `reply` answers each request from its last message. */
const answering = (reply) => ({
  apiKey: "none",
  fetch: async (_url, { body }) => Response.json(reply(JSON.parse(body).messages.at(-1))),
});

export const mockOpenAi = (commands) =>
  answering(({ role, content }) => {
    const call = { id: "1", type: "function", function: { name: "bash", arguments: JSON.stringify({ commands }) } };
    return {
      choices: [{ message: { role: "assistant", ...(role === "tool" ? { content } : { tool_calls: [call] }) } }],
    };
  });

export const mockAnthropic = (commands) =>
  answering(({ content }) => ({
    role: "assistant",
    content: Array.isArray(content)
      ? [{ type: "text", text: content[0].content }]
      : [{ type: "tool_use", id: "1", name: "bash", input: { commands } }],
  }));
