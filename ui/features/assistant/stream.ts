import type { ChatEvent, ChatReply, ChatRequest } from "../../../src/contracts/assistant";
import { withoutReasoning } from "../../../src/contracts/assistant-limits";
import { serverUrl } from "../../lib/address";
import { ApiError } from "../../lib/api-error";

/** Asks ARIA, and reports the text so far while the reply is being written. */
export async function streamReply(
  request: ChatRequest,
  signal: AbortSignal,
  onDraft: (text: string) => void,
): Promise<ChatReply> {
  const response = await fetch(serverUrl("/api/chat/aria"), {
    method: "POST",
    headers: { "content-type": "application/json", accept: "text/event-stream" },
    body: JSON.stringify(request),
    signal,
  });
  if (!response.ok || !response.body) {
    const isJson = response.headers.get("content-type")?.includes("json");
    throw new ApiError(response.status, await (isJson ? response.json() : response.text()), response.statusText);
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  let draft = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (unread + read.value).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines.filter((one) => one.startsWith("data: "))) {
      const event: ChatEvent = JSON.parse(line.slice("data: ".length));
      if (event.type === "reply") return event.reply;
      draft += event.text;
      onDraft(withoutReasoning(draft));
    }
  }
  throw new Error("The reply broke off.");
}
