import { Elysia } from "elysia";
import { AssistantStatus, type ChatEvent, ChatReply, ChatRequest } from "../../contracts/assistant";
import { Troubleshooting, TroubleshootRequest } from "../../contracts/oauth";
import { SECOND } from "../../platform/clock";
import type { Session } from "../auth/session";
import { eventStream } from "../live/event-stream";
import type { ModelGateway } from "./model/gateway";
import type { Assistant } from "./service";
import { troubleshoot } from "./troubleshoot";

/** A reverse proxy would close the connection while a model loads. */
const HEARTBEAT_MS = 15 * SECOND;

/** Closing the connection stops the model. */
function streamed(reply: Awaited<ReturnType<Assistant["prepare"]>>): Response {
  const left = new AbortController();
  const stream = new ReadableStream<string>({
    start(controller) {
      const write = (text: string): void => void (left.signal.aborted || controller.enqueue(`${text}\n\n`));
      const send = (event: ChatEvent): void => write(`data: ${JSON.stringify(event)}`);
      const heartbeat = setInterval(() => write(": alive"), HEARTBEAT_MS);
      write(": alive");
      reply(left.signal, (text) => send({ type: "text", text }))
        .then((whole) => {
          send({ type: "reply", reply: whole });
          if (!left.signal.aborted) controller.close();
        })
        .catch((error: unknown) => controller.error(error))
        .finally(() => clearInterval(heartbeat));
    },
    cancel: () => left.abort(),
  });
  return eventStream(stream);
}

export const assistantRoutes = (session: Session, assistant: Assistant, gateway: ModelGateway | null) =>
  new Elysia({ tags: ["Assistant"] })
    .use(session)
    .get("/chat/aria/status", () => assistant.status(), {
      signedIn: true,
      response: AssistantStatus,
      detail: { summary: "Whether ARIA answers by itself or through a language model" },
    })
    .post(
      "/chat/aria",
      async ({ user, body, request }) => {
        const reply = await assistant.prepare(user, body);
        const wantsStream = request.headers.get("accept")?.includes("text/event-stream");
        return wantsStream ? streamed(reply) : Response.json(await reply(request.signal));
      },
      {
        signedIn: true,
        body: ChatRequest,
        response: ChatReply,
        detail: {
          summary: "Asks ARIA a question about your mail or this product",
          description: "With `Accept: text/event-stream`, the reply is streamed.",
        },
      },
    )
    .post("/ai/oauth-troubleshoot", ({ body, request }) => troubleshoot(gateway, body, request.signal), {
      signedIn: true,
      body: TroubleshootRequest,
      response: Troubleshooting,
      detail: { summary: "Explains why an OAuth sign-in failed, and what to try" },
    });
