import { Ollama } from "ollama/browser";
import type { ChatModel, ModelSettings, Piece, Prompt } from "./model";

const withTag = (name: string): string => (/:[^/]+$/.test(name) ? name : `${name}:latest`).toLowerCase();

export function ollamaModel({ url, model, apiKey, contextTokens, replyTokens }: ModelSettings): ChatModel {
  // The package can abort only a stream that has begun, so each call gets a client whose fetch has the caller's signal.
  const client = (signal: AbortSignal): Ollama =>
    new Ollama({
      host: url.replace(/\/(api|v1)?\/?$/, ""),
      headers: apiKey ? { authorization: `Bearer ${apiKey}` } : undefined,
      fetch: ((input, init) => fetch(input, { ...init, signal, redirect: "manual" })) as typeof fetch,
    });
  return {
    async *stream({ messages, schema }: Prompt, signal: AbortSignal): AsyncIterable<Piece> {
      const options = { num_ctx: contextTokens, num_predict: replyTokens, temperature: 0.2 };
      const parts = await client(signal).chat({ model, messages, format: schema, options, think: false, stream: true });
      for await (const part of parts) yield { text: part.message?.content ?? "", isCut: part.done_reason === "length" };
    },
    async isInstalled(signal: AbortSignal): Promise<boolean> {
      const { models } = await client(signal).list();
      return models.some(({ name }) => withTag(name) === withTag(model));
    },
  };
}
