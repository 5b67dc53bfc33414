// What an owner is told. No answer calls a message safe: the most it says is that nothing was found.
import type { QuestionBasis, QuestionOutcome } from "../../contracts/questions";
import { isAtLeast, type Verdict } from "../../contracts/verdict";
import { type Copy, hasCopy } from "../../mailbox/message-copies";
import type { Account } from "../../platform/database/schema/accounts";
import type { Message } from "../../platform/database/schema/mail";
import type { NoteRequest } from "../notes/service";
import type { Say } from "../notes/wording";
import { harmless } from "../notes/wording/harmless";
import { explain, letter, naming } from "../notes/wording/phrases";

type Place = { placement: "inbox" | "folder" | "held" | "asked"; path: string };

export interface Finding {
  outcome: QuestionOutcome;
  basis: QuestionBasis;
  about: Pick<Message, "senderName" | "senderEmail" | "subject" | "messageIdHeader">;
  verdict?: Verdict;
  /** Where the message is now, if the owner should be told. */
  place?: Place;
}

const MOST_LISTED = 50;

export const outcomeOf = ({ threatLevel }: Verdict, isReadWhole: boolean): QuestionOutcome =>
  threatLevel ? "threat" : isReadWhole ? "nothing_found" : "unread";

export function placeOf(copies: Copy[]): Place | undefined {
  const own = copies.filter(({ kind }) => kind === "own");
  const copy = own.find(({ placement }) => placement === "asked") ?? own.find(({ role }) => role === "inbox") ?? own[0];
  if (!copy) return undefined;
  const { placement, role, path } = copy;
  if (placement === "asked" || (placement === "held" && !hasCopy(own, "movable"))) return { placement, path };
  return { placement: role === "inbox" ? "inbox" : "folder", path };
}

function sentencesOf(say: Say, { outcome, verdict, about }: Finding): string[] {
  const names = naming(say, about);
  if (outcome === "own_note") return [say("answer.ownNote")];
  if (outcome === "nothing_forwarded") return [say("answer.nothingForwarded")];
  if (outcome === "unread") return [say("answer.unread", names), say("advice.files")];
  if (!verdict?.threatLevel) return [say("answer.nothingFound", names), say("answer.caution")];
  const { pretence, advice } = explain(say, verdict);
  if (verdict.threatType === "spam") return [say("answer.unwanted", names), pretence, advice];
  return [
    say(isAtLeast(verdict.threatLevel, "high") ? "answer.dangerous" : "answer.suspicious", names),
    pretence,
    advice,
  ];
}

export function answerTo(say: Say, asker: Account, finding: Finding): NoteRequest {
  const { outcome, basis, about, place } = finding;
  const isCopy = basis !== "original" && outcome !== "own_note" && outcome !== "nothing_forwarded";
  // The last name alone, since `INBOX.Bills` would be taken for a link.
  const folder = harmless(place?.path.split(/[./]/).at(-1) ?? "");
  const remarks = [
    ...(isCopy ? [say(basis === "attached" ? "answer.attachedCopy" : "answer.inlineCopy")] : []),
    ...(place ? [say("answer.place", { place: place.placement, folder })] : []),
  ];
  const { subject } = naming(say, about);
  return {
    subject: say(outcome === "threat" ? "answer.subject.threat" : "answer.subject", { subject }),
    text: letter(say, asker, [sentencesOf(say, finding).join("\n"), ...remarks]),
    thread: about,
  };
}

/** One note for many messages, which names those that need care. */
export function summaryOf(say: Say, asker: Account, findings: Finding[]): NoteRequest {
  const having = (outcome: QuestionOutcome): Finding[] => findings.filter((one) => one.outcome === outcome);
  const listed = (key: "answer.many.threats" | "answer.many.unread", some: Finding[]): string[] => {
    const entries = some.slice(0, MOST_LISTED).map(({ about }) => `- ${say("digest.entry", naming(say, about))}`);
    const more = some.length > MOST_LISTED ? [say("answer.many.more", { count: some.length - MOST_LISTED })] : [];
    return some.length > 0 ? [[say(key, { count: some.length }), ...entries, ...more].join("\n")] : [];
  };
  const count = findings.length - having("threat").length - having("unread").length;
  const inPlace = (placement: Place["placement"]): number =>
    findings.filter(({ place }) => place?.placement === placement).length;
  return {
    subject: say("answer.many.subject", { count: findings.length }),
    text: letter(say, asker, [
      ...listed("answer.many.threats", having("threat")),
      ...listed("answer.many.unread", having("unread")),
      ...(count > 0 ? [`${say("answer.many.nothingFound", { count })}\n${say("answer.caution")}`] : []),
      ...(inPlace("held") > 0 ? [say("answer.many.held", { count: inPlace("held") })] : []),
    ]),
  };
}
