// What earlier turns tell about the present one. The server stores no conversation, so all of it is in the request.
import type { ChatRequest, ChatTurn, Topic } from "../../contracts/assistant";

const MOST_TURNS = 40;
/** A bracket is escaped only by an odd number of backslashes, and a subject may end in one. */
const MESSAGE_LINK = /(?<!\\)(?:\\\\)*\]\(\/(threats|messages)\/(\d{1,9})\)/g;
const LIST_ITEM = /^(?:-|\d+\.) .*/gm;

/** Without the question itself, with which the history may end. */
export function earlierTurns({ message, conversationHistory }: ChatRequest): ChatTurn[] {
  const turns = conversationHistory.slice(-MOST_TURNS);
  const last = turns.at(-1);
  return last?.role === "user" && last.content.trim() === message ? turns.slice(0, -1) : turns;
}

const linkedIn = (text: string): Topic[] =>
  [...text.matchAll(MESSAGE_LINK)].map(([, screen, id]) =>
    screen === "threats" ? { threatId: Number(id) } : { messageId: Number(id) },
  );

const itemsOf = (reply: string): Topic[] =>
  (reply.match(LIST_ITEM) ?? []).flatMap((item) => linkedIn(item).slice(0, 1));

/** The message that a reply is about: the one that it names outside a list, or its list's only one. */
function namedBy(reply: string): Topic | undefined {
  const items = itemsOf(reply);
  return (
    linkedIn(reply.replace(LIST_ITEM, ""))[0] ??
    (items.length === 1 || /^.*in this order:$/m.test(reply) ? items[0] : undefined)
  );
}

const repliesOf = (turns: ChatTurn[]): string[] =>
  turns
    .filter(({ role, content }) => role === "assistant" && linkedIn(content).length > 0)
    .map(({ content }) => content);

/** The messages of the last list, for "the second one". */
export function lastListed(turns: ChatTurn[]): Topic[] {
  const reply = repliesOf(turns).findLast((one) => itemsOf(one).length > 0) ?? "";
  return [...linkedIn(reply.replace(LIST_ITEM, "")).slice(0, 1), ...itemsOf(reply)];
}

/** What "it" means. A client that keeps no `topic` has it worked out from its history. */
export function topicOf(request: ChatRequest, turns: ChatTurn[]): Topic | null {
  const { topic, threatId, message } = request;
  const isOfScreen = threatId !== undefined && (!topic || /\bthis\b/i.test(message));
  if (topic !== undefined) return isOfScreen ? { threatId } : topic;
  const named = repliesOf(turns).map(namedBy);
  if (threatId === undefined) return named.at(-1) ?? null;
  const hasMovedOn = named.some((one) => one?.threatId === threatId) && !/\bthis\b/i.test(message);
  return (hasMovedOn && named.at(-1)) || { threatId };
}
