import { z } from "zod";
import { TimeZone } from "./analytics";
import { MAX_MESSAGE_LENGTH } from "./assistant-limits";
import { Id } from "./common";

export const ChatTurn = z.object({ role: z.enum(["user", "assistant"]), content: z.string() });
export type ChatTurn = z.infer<typeof ChatTurn>;

/** The message that "it" means: a threat, or any scanned message. */
export const Topic = z.object({ threatId: Id.optional(), messageId: Id.optional(), subject: z.string().optional() });
export type Topic = z.infer<typeof Topic>;

export const ChatRequest = z.object({
  message: z
    .string()
    .trim()
    .min(1, "must not be empty")
    .max(MAX_MESSAGE_LENGTH, `must be at most ${MAX_MESSAGE_LENGTH.toLocaleString("en")} characters`),
  /** Oldest first. It may end with `message` itself. */
  conversationHistory: z.array(ChatTurn).default([]),
  /** The threat on screen, which "this message" means. */
  threatId: Id.optional(),
  /** The last reply's `topic`, or the message that was opened since. It outranks the history, and `threatId` but for "this". */
  topic: Topic.nullable().optional(),
  /** In which "today" and "last week" are read. */
  timeZone: TimeZone.default("UTC"),
});
export type ChatRequest = z.infer<typeof ChatRequest>;

/** Something that the user may do. Nothing happens until the action's own route is called. */
export const Proposal = z.object({
  action: z.enum(["quarantine", "restore", "safe", "delete", "block", "allow"]),
  threatId: z.number(),
  emailSubject: z.string(),
  senderEmail: z.string(),
});
export type Proposal = z.infer<typeof Proposal>;

/** Who answers. `fallback` is the built-in mode, standing in for a model that failed. */
export const AssistantMode = z.enum(["built-in", "llm", "fallback"]);
export type AssistantMode = z.infer<typeof AssistantMode>;

export const ChatReply = z.object({
  /** Markdown, without images or HTML. Its links lead to this server's screens or a mail provider's pages. */
  response: z.string(),
  category: z.enum(["threat", "security", "success", "info"]),
  source: AssistantMode,
  /** Why the configured model did not write it, or not all of it. */
  notice: z.string().nullable(),
  proposals: z.array(Proposal),
  /** Other topics of the manual that may fit. Each can be sent as a message. */
  related: z.array(z.string()),
  /** To send with the next message. */
  topic: Topic.nullable(),
});
export type ChatReply = z.infer<typeof ChatReply>;

/** One event of a streamed reply. `text` is the model's next piece, unchecked; the closing `reply` replaces them all. */
export type ChatEvent = { type: "text"; text: string } | { type: "reply"; reply: ChatReply };

export const AssistantStatus = z.object({
  mode: AssistantMode,
  /** Where the conversation goes. Null when no model is configured. */
  model: z.object({ name: z.string(), host: z.string(), seesMailbox: z.boolean() }).nullable(),
});
export type AssistantStatus = z.infer<typeof AssistantStatus>;
