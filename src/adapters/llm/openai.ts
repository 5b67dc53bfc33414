import OpenAI, { APIError } from "openai";
import type { ChatModel, ModelSettings, Piece, Prompt } from "./model";

export function openAiModel({ url, model, apiKey, replyTokens }: ModelSettings): ChatModel {
  const client = new OpenAI({
    baseURL: url.replace(/\/chat\/completions\/?$/, ""),
    // The client insists on a key, and would otherwise take one from the environment. Local servers ignore it.
    apiKey: apiKey ?? "none",
    organization: null,
    project: null,
    // Someone is waiting, and the built-in mode can answer at once.
    maxRetries: 0,
    logLevel: "off",
    fetchOptions: { redirect: "manual" },
  });
  return {
    async *stream({ messages, schema }: Prompt, signal: AbortSignal): AsyncIterable<Piece> {
      const response_format = schema && ({ type: "json_schema", json_schema: { name: "reply", schema } } as const);
      const ask = (limit: "max_completion_tokens" | "max_tokens") =>
        client.chat.completions.create(
          { model, messages, response_format, [limit]: replyTokens, stream: true },
          { signal },
        );
      // OpenAI's reasoning models refuse the old name, and Mistral the new one.
      const chunks = await ask("max_completion_tokens").catch((error: unknown) => {
        if (error instanceof APIError && error.status === 422) return ask("max_tokens");
        throw error;
      });
      let ending: string | null | undefined;
      for await (const { choices } of chunks) {
        ending ||= choices?.[0]?.finish_reason;
        yield { text: choices?.[0]?.delta?.content ?? "", isCut: ending === "length" };
      }
      if (!ending || ending === "content_filter") throw new Error(`The reply broke off (${ending ?? "no reason"}).`);
    },
    async isInstalled(signal: AbortSignal): Promise<boolean> {
      try {
        const { data } = await client.models.list({ signal });
        // A server with one model answers to any name. Others add a prefix or a tag to the names that they list.
        return data.length === 1 || data.some(({ id }) => id.includes(model));
      } catch (error) {
        const keepsNoList = error instanceof APIError && [403, 404, 405].includes(error.status);
        if (keepsNoList) return true;
        throw error;
      }
    },
  };
}
