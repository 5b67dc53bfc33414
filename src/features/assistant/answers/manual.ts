// Answers that need no data: the manual, small talk, and an honest "I don't know".
import { type Manual, NEAR_SCORE, type Passage } from "../manual/manual";
import { PHRASINGS } from "../manual/phrasings";
import { bullets, paragraphs } from "../markdown";
import { GENERAL } from "../query/forms";
import type { Query } from "../query/query";
import { normalised } from "../words";
import type { Answer } from "./answer";
import { listed, quoted } from "./lines";

const CLOSE_SCORE = 0.45;

const ABILITIES = bullets([
  "Whether your mail is safe, and what to do first",
  "How many threats came, when and from whom",
  "Whether a message is real: name it, or paste it here",
  "What to do after clicking a link",
  "How to do something in Inboxmoat",
]);

const GREETING =
  /^(?:(?:hi+|hello|hey|hiya|yo|good (?:morning|afternoon|evening)|there|aria|please|help(?: me)?|i need help|can you help(?: me)?|how are you|(?:who|what) are you|are you (?:an? )?(?:chatgpt|ai|bot|robot|human|real person|there)|what (?:else )?(?:can|do) you (?:do|help(?: me)? with)|what can i ask(?: you)?|test|;)(?: |$))*$/;
const THANKS =
  /^(?:(?:ok|oh|ah|great|cool|perfect|nice|good|lovely|phew|got it|i see|thanks?|you|cheers|bye|goodbye|a lot|so much|very much|aria|dear|that (?:helps|helped|is all|is helpful|was helpful)|will do|never ?mind|for (?:the|your) help|;)(?: |$))+$/;

const AGREEING = /^(?:(?:yes|yeah|yep|sure|ok|please|do it|go ahead|confirm|;)(?: |$))+$/;

export function smallTalk(question: string): Answer | undefined {
  const text = normalised(question);
  if (GREETING.test(text))
    return {
      response: paragraphs("Hello! I am ARIA, the assistant built into Inboxmoat. You can ask me:", ABILITIES),
      category: "info",
    };
  if (THANKS.test(text)) return { response: "Glad to help.", category: "success" };
  if (!AGREEING.test(text)) return undefined;
  return { response: "I change nothing myself. If I offered a button, press that.", category: "info" };
}

export function passagesFor({ topic }: Query, manual: Manual): Passage[] {
  const titled = manual.titled(topic ?? "");
  return titled ? [titled] : manual.search(normalised(topic ?? ""));
}

/** A guess is quoted only for a how-to, and never from a reference table or first aid, which would mislead or alarm. */
function isWorthQuoting({ page, title, score }: Passage, { topic }: Query): boolean {
  const least = GENERAL.test(topic ?? "") && page === "questions" ? NEAR_SCORE : CLOSE_SCORE;
  return score >= least && PHRASINGS[page]?.[title] !== undefined && !title.startsWith("If you");
}

export function fromManual(query: Query, manual: Manual): Answer {
  const passages = passagesFor(query, manual);
  const [best] = passages;
  const titles = [...new Set(passages.map(({ title }) => title))];
  if (query.wants === "manual" && best?.isSure) {
    return {
      response: paragraphs(`**${best.title}**`, best.text, best.screen && `Open ${best.screen}.`),
      related: best.page === "providers" ? ["How do I add a mailbox?"] : titles.slice(1),
      category: best.page === "safety" ? "security" : "info",
    };
  }
  if (query.wants === "manual" && best && isWorthQuoting(best, query)) {
    const doubt = "I am not sure that the manual answers that. This is its nearest topic:";
    return { response: paragraphs(doubt, `**${best.title}**`, best.text), related: titles.slice(1), category: "info" };
  }
  const unknown = query.unknown?.slice(0, 4).map(quoted) ?? [];
  const admission =
    unknown.length > 0
      ? `I don't know how to answer that, since I did not understand ${listed(unknown)}. I can narrow threats by period, type, level, status, mailbox, and sender or subject.`
      : "I don't know: I found no answer to that in the manual or your data.";
  return {
    response: best
      ? paragraphs(admission, "Try other words. The nearest topics in the manual are below, and may not fit.")
      : paragraphs(admission, "Try other words, or ask me:", ABILITIES),
    related: titles,
    category: "info",
  };
}
