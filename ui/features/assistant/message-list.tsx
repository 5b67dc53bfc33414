import { type ComponentType, type ReactNode, useLayoutEffect, useRef } from "react";
import type { Proposal } from "../../../src/contracts/assistant";
import { classes } from "../../lib/classes";
import { SafeMarkdown } from "./safe-markdown";
import type { Conversation, Message } from "./use-conversation";

const REPLY = "mr-4 rounded-control border-l-2 bg-raised px-3 py-2";
const EDGES = {
  threat: "border-danger",
  security: "border-accent",
  success: "border-success",
  info: "border-line-strong",
};

export interface ProposalSlot {
  ProposedAction: ComponentType<Proposal>;
}

function Reply({
  message,
  onAsk,
  ProposedAction,
}: { message: Message; onAsk?: (topic: string) => void } & ProposalSlot): ReactNode {
  const { content, category = "info", source, notice, proposals = [], related = [] } = message;
  const note = [notice, source && source !== "llm" && "Built-in answer."].filter(Boolean).join(" ");
  return (
    <div className={classes(REPLY, EDGES[category], "space-y-2")}>
      {content && <SafeMarkdown text={content} />}
      {proposals.length > 0 && (
        <div className="flex min-h-10 flex-col items-start gap-1.5 border-t pt-2">
          {proposals.map((proposal) => (
            <ProposedAction key={proposal.action} {...proposal} />
          ))}
        </div>
      )}
      {related.length > 0 && (
        <div className="flex flex-wrap items-baseline gap-x-3 border-t pt-1.5 text-xs">
          <span className="text-muted">Related:</span>
          {related.map((topic) => (
            <button
              key={topic}
              type="button"
              disabled={!onAsk}
              className="link py-1 text-left"
              onClick={() => onAsk?.(topic)}
            >
              {topic}
            </button>
          ))}
        </div>
      )}
      {note && <p className={classes("text-xs", source === "fallback" ? "text-warning" : "text-muted")}>{note}</p>}
    </div>
  );
}

function Typing(): ReactNode {
  return (
    <div role="status" aria-label="ARIA is typing" className={classes(REPLY, EDGES.info, "flex w-fit gap-1 py-3.5")}>
      {["", "[animation-delay:200ms]", "[animation-delay:400ms]"].map((delay) => (
        <span key={delay} className={classes("size-1.5 animate-pulse rounded-full bg-accent", delay)} />
      ))}
    </div>
  );
}

export function MessageList({ messages, draft, send, ProposedAction }: Conversation & ProposalSlot): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const lastAsked = messages.findLastIndex(({ role }) => role === "user");
  const isWaiting = draft !== null;

  // The latest question goes to the top, so that a long reply is read from its start.
  useLayoutEffect(() => {
    const question = list.current?.children[lastAsked];
    if (!list.current || !(question instanceof HTMLElement)) return;
    const top = question.offsetTop - 12;
    if (list.current.scrollTop < top) list.current.scrollTop = top;
  }, [lastAsked, draft]);

  return (
    <div
      ref={list}
      role="log"
      aria-label="Conversation"
      aria-busy={isWaiting}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className="relative min-h-0 flex-1 space-y-3 overflow-y-auto overscroll-contain p-3 text-sm -outline-offset-2"
    >
      {messages.map((message, index) =>
        message.role === "user" ? (
          <p
            key={index}
            className="ml-auto w-fit max-w-[85%] whitespace-pre-line rounded-control bg-accent px-3 py-2 text-on-accent [overflow-wrap:anywhere]"
          >
            {message.content}
          </p>
        ) : (
          <Reply
            key={index}
            message={message}
            onAsk={isWaiting ? undefined : (topic) => send(topic)}
            ProposedAction={ProposedAction}
          />
        ),
      )}
      {draft === "" && <Typing />}
      {draft && <Reply message={{ role: "assistant", content: draft }} ProposedAction={ProposedAction} />}
    </div>
  );
}
