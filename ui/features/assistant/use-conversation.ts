import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import type { AssistantStatus, ChatReply, ChatTurn, Topic } from "../../../src/contracts/assistant";
import { ApiError } from "../../lib/api-error";
import { USER_QUERY_KEY } from "../../lib/query-client";
import { streamReply } from "./stream";
import { useTopic } from "./use-topic";

export const STATUS_QUERY_KEY = ["assistant", "status"];
const SENT_TURNS = 20;

/** Only what the server wrote has a `source`. */
export type Message = ChatTurn & Partial<Omit<ChatReply, "response">>;

const GREETING: Message = {
  role: "assistant",
  category: "info",
  content: "Hello, I'm ARIA. Ask me about your threats, your score, this app or email security.",
};

const TROUBLE = {
  withModel:
    "I'm experiencing technical difficulties with my AI model connection. Please try again shortly, and explore the security features meanwhile.",
  without: "I'm experiencing technical difficulties getting an answer from the server. Please try again shortly.",
};

export interface Conversation {
  messages: Message[];
  /** The reply so far. Null unless one is awaited. */
  draft: string | null;
  /** The message that "it" means. */
  topic: Topic | null;
  dropTopic(): void;
  send(message: string, about?: Topic): Promise<void>;
  stop(): void;
}

export function useConversation(): Conversation {
  const queries = useQueryClient();
  const [messages, setMessages] = useState([GREETING]);
  const [draft, setDraft] = useState<string | null>(null);
  const { topic, setTopic, dropTopic } = useTopic();
  const pending = useRef<AbortController | null>(null);
  const add = (message: Message): void => setMessages((earlier) => [...earlier, message]);
  useEffect(() => () => pending.current?.abort(), []);

  async function send(message: string, about?: Topic): Promise<void> {
    if (about) setTopic(about);
    pending.current?.abort();
    const own = new AbortController();
    pending.current = own;
    const turn: ChatTurn = { role: "user", content: message };
    const conversationHistory = [...messages.filter(({ role, source }) => role === "user" || source), turn]
      .slice(-SENT_TURNS)
      .map(({ role, content }) => ({ role, content }));
    add(turn);
    setDraft("");
    let written = "";
    let outcome: Omit<Message, "role">;
    try {
      const { response, ...reply } = await streamReply(
        {
          message,
          conversationHistory,
          topic: about ?? topic,
          timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
        },
        own.signal,
        (text) => {
          written = text;
          setDraft(text);
        },
      );
      outcome = { ...reply, content: response };
    } catch (error) {
      const notice = error instanceof ApiError ? error.reason : null;
      const hasModel = Boolean(queries.getQueryData<AssistantStatus>(STATUS_QUERY_KEY)?.model);
      outcome = own.signal.aborted
        ? { content: written, notice: "Stopped." }
        : { content: hasModel ? TROUBLE.withModel : TROUBLE.without, category: "info", notice };
      // Its mailbox has been removed since.
      if (error instanceof ApiError && error.status === 404) dropTopic();
      if (error instanceof ApiError && error.status === 401)
        void queries.invalidateQueries({ queryKey: USER_QUERY_KEY });
    }
    // A newer question has taken this one's place.
    if (pending.current !== own) return;
    add({ role: "assistant", ...outcome });
    if (outcome.topic !== undefined) setTopic(outcome.topic);
    setDraft(null);
    void queries.invalidateQueries({ queryKey: STATUS_QUERY_KEY });
  }

  return { messages, draft, topic, dropTopic, send, stop: () => pending.current?.abort() };
}
