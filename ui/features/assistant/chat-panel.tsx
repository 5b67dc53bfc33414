import { SendHorizontal, Square, X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Topic } from "../../../src/contracts/assistant";
import { MAX_MESSAGE_LENGTH } from "../../../src/contracts/assistant-limits";
import { Button } from "../../components/button";
import { TextArea } from "../../components/field";
import { classes } from "../../lib/classes";
import type { PanelProps } from "./dock";
import { MessageList, type ProposalSlot } from "./message-list";
import { PanelHeader } from "./panel-header";
import { useConversation } from "./use-conversation";

const QUICK_PROMPTS = {
  "App Tutorial": "How do I use the product?",
  "How to Scan": "How do I scan my emails?",
  "Heatmap Guide": "What is the heatmap?",
  "Security Tips": "What is phishing?",
};

/** It names nothing of the message, since the user's turns may go to a hosted model. */
const ABOUT_A_THREAT = "Why was this flagged, and what should I do?";

export function ChatPanel({ isOpen, asked, onClose, ProposedAction }: PanelProps & ProposalSlot): ReactNode {
  const conversation = useConversation();
  const { topic } = conversation;
  const [text, setText] = useState("");
  const panel = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLTextAreaElement>(null);
  const isWaiting = conversation.draft !== null;
  const message = text.trim();
  const isTooLong = message.length > MAX_MESSAGE_LENGTH;
  const canSend = message !== "" && !isTooLong && !isWaiting;

  const askAbout = useEffectEvent((threat: Topic): void => void conversation.send(ABOUT_A_THREAT, threat));
  useEffect(() => {
    if (asked) askAbout(asked);
  }, [asked]);

  useEffect(() => {
    if (isOpen) input.current?.focus();
  }, [isOpen]);

  // A disabled input drops the focus, so the panel holds it meanwhile. A phone's keyboard would cover the reply.
  useEffect(() => {
    const isHeld = document.activeElement === panel.current || document.activeElement === document.body;
    if (isWaiting) panel.current?.focus();
    else if (isHeld && matchMedia("(pointer: fine)").matches) input.current?.focus();
  }, [isWaiting]);

  return (
    <div
      ref={panel}
      role="dialog"
      data-dialog={isOpen || undefined}
      aria-label="ARIA"
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
      className={classes(
        "panel fixed right-2 bottom-[calc(4.5rem+env(safe-area-inset-bottom))] z-40 h-[500px] max-h-[calc(100dvh-5rem)] w-96 max-w-[calc(100vw-1rem)] flex-col overflow-hidden border-line-strong shadow-2xl outline-none",
        isOpen ? "flex" : "hidden",
      )}
    >
      <PanelHeader isOpen={isOpen} />
      <MessageList {...conversation} ProposedAction={ProposedAction} />
      <form
        className="space-y-2 border-t p-2.5"
        onSubmit={(event) => {
          event.preventDefault();
          if (!canSend) return;
          setText("");
          void conversation.send(message);
        }}
      >
        {topic ? (
          <div className="flex items-center gap-2 pl-1 text-muted text-xs">
            <p className="min-w-0 flex-1 truncate">
              About: {topic.subject === undefined ? "the message on this page" : topic.subject || "(no subject)"}
            </p>
            <Button
              size="sm"
              variant="ghost"
              icon={X}
              aria-label="Change the subject"
              onClick={conversation.dropTopic}
            />
          </div>
        ) : (
          <div className="flex flex-wrap gap-1">
            {Object.entries(QUICK_PROMPTS).map(([label, prompt]) => (
              <button
                key={label}
                type="button"
                disabled={isWaiting}
                className="min-h-7 grow rounded-control border bg-raised px-1 text-[0.6875rem] hover:border-line-strong disabled:opacity-50"
                onClick={() => {
                  setText(prompt);
                  input.current?.focus();
                }}
              >
                {label}
              </button>
            ))}
          </div>
        )}
        <div className="flex items-start gap-2">
          {/* Not a single line, which would drop the line breaks of pasted mail. */}
          <TextArea
            ref={input}
            rows={1}
            enterKeyHint="send"
            label="Your question"
            hideLabel
            placeholder="Ask about cybersecurity..."
            autoComplete="off"
            className="min-w-0 flex-1 [&_textarea]:field-sizing-content [&_textarea]:max-h-28 [&_textarea]:resize-none"
            value={text}
            disabled={isWaiting}
            error={isTooLong ? `Shorten it to ${MAX_MESSAGE_LENGTH.toLocaleString("en")} characters.` : undefined}
            onChange={(event) => setText(event.target.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
              event.preventDefault();
              event.currentTarget.form?.requestSubmit();
            }}
          />
          {isWaiting && (
            <Button icon={Square} onClick={conversation.stop}>
              Stop
            </Button>
          )}
          <Button type="submit" variant="primary" icon={SendHorizontal} aria-label="Send" disabled={!canSend} />
        </div>
      </form>
    </div>
  );
}
