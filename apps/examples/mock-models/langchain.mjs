import { AIMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";

export const mockModel = (name, args) =>
  fakeModel()
    .respondWithTools([{ name, args }])
    .respond((messages) => new AIMessage(messages.at(-1).text));
