import { Buffer, bytesOf } from "./buffer.ts";

type Chunks = AsyncIterable<string | Uint8Array>;

async function buffer(stream: Chunks): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of stream) chunks.push(bytesOf(chunk, "chunk"));
  return Buffer.concat(chunks);
}

const text = async (stream: Chunks): Promise<string> => new TextDecoder().decode(await buffer(stream));

export const consumers = {
  buffer,
  text,
  json: async (stream: Chunks): Promise<unknown> => JSON.parse(await text(stream)),
  arrayBuffer: async (stream: Chunks): Promise<ArrayBuffer> => new Uint8Array(await buffer(stream)).buffer,
};
