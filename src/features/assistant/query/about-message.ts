// Reads a question about one message.
import { anyOf } from "../words";
import { periodsIn, threatConditionsIn } from "./conditions";
import { type Draft, draftOf, type Surroundings } from "./draft";
import { FACTS } from "./facts";
import { asksForList, GENERAL, MANY } from "./forms";
import { ACTIONS, type Fact, hasConditions, queryFor } from "./query";
import { Sentence } from "./sentence";

const ONE =
  "(?:email|message|one|threat|invoice|bill|notice|scam|thing|letter|text|offer|request|newsletter|receipt|alert|warning|renewal)";
const POINTER = anyOf(`it, this, that, them, they, he, she, him, her,
  the (?:sender|links?|attachments?|file|button|${ONE}|url|subject|address|domain)`);
const ONE_MESSAGE = anyOf(`(?:the|this|that|my|an?)(?: [^ ;]+){0,4}? ${ONE},
  ${ONE} (?:from|about|says|saying|said|that says)`);
/** Words that add nothing to a question about a message. */
const ABOUT_ONE = anyOf(`${ONE}, emails, messages, sender, senders, person, guy, people, address, domain, not,
    should, how, show, open, marked, mark, considered, rated, received?, arrived?, came, come, sent, says, said,
    saying, claims?, claiming, looks?, contains?, inside, safely, now, called, makes?, made, supposedly, read,
    before, too, ahead, away, please, no, instead, more, where, who, lead, point, inbox, whoever, normal, weird, strange, odd, funny,
    always, both, keep(?! flagging), deal, simple, simply, like i am \\w+, really, computer, phone, terms, plain,
    english, words, dont, understand, other`);
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const POSITION = anyOf(`(?:the )?(${ORDINALS.join("|")}|last|top|[1-5](?:st|nd|rd|th)) one,
  the (${ORDINALS.join("|")}|[1-5](?:st|nd|rd|th))(?: threat| email| message)?(?=$| ;| [a-z]+$),
  (?:number|no) ([1-5])`);
const CHOOSING =
  "(?:most \\w+|worst|biggest|scariest|latest|last|newest|oldest|recent|first|top|critical|high|medium|low|risk|phishing|spam|malware|virus|quarantined|deleted)";
/** "The worst one" and "the latest threat" choose a message, where the same words could otherwise judge one. */
const CHOICE = anyOf(`(?<=the |my |that )${CHOOSING}(?: ${CHOOSING})*(?= ${ONE}(?![^ ])|$),
  (?<=the |my )(?:latest|last|newest|oldest|most recent) (?:phishing|phish|spam|malware|virus),
  (?<=the )(?:malware|virus), ^(?:latest|last|newest|oldest|worst|most \\w+)(?= ${ONE}$)`);
const DECLINED = anyOf("(?:dont|do not|never)(?: want to)? (?:delete|quarantine|block|report|restore)");
const VERDICT_WORDS = anyOf("phishing, spam, malware, virus, critical, high, medium, low, risk, quarantined?, deleted");
const REPEATING = anyOf("^(?:and|what about|how about|same for)");
const OF_THE_LIST = anyOf("(?:why|who|when|where|are|were|do)(?: \\w+){0,2} (?:those|these|they)");
const DEFINITE = anyOf(`(?:is|was|about|open|pay|trust) (?:the|that|this)(?: [^ ;]+){0,3} ${ONE},
  ; (?:are they|is it|is that)`);
/** A how-to in form, which a button or a fact answers better when it is about one message. */
const DOABLE = anyOf(`how (?:do|can|should) (?:i|you), can (?:i|we), do i (?:need|have) to,
  does (?:it|this) (?:have|contain|come), what does (?:this|that|it) mean`);

const DETAILS: Fact[] = ["links", "sender"];

export const MESSAGE_PATTERNS = [ONE_MESSAGE, ABOUT_ONE, POSITION, ...Object.values(FACTS)];

function positionIn(sentence: Sentence): number | null {
  const word = sentence.take(POSITION)[0]?.slice(1).find(Boolean);
  if (!word) return null;
  return word === "last" ? -1 : Number.parseInt(word, 10) || Math.max(1, ORDINALS.indexOf(word) + 1);
}

/** "Any others like it?" and "is the Acme one safe to pay?" can have a list's words, and still be about one message. */
function wantsList(text: string, facts: Fact[], isPointing: boolean, { hasTopic, previous }: Surroundings): boolean {
  const has = (words: string): boolean => anyOf(words).test(text);
  if (!MANY.test(text) || facts.some((fact) => ["copies", "history", "block", "allow"].includes(fact))) return false;
  if (previous && OF_THE_LIST.test(text) && !has("all, how many")) return false;
  if (facts.length === 0) return true;
  if ((facts.includes("advice") || DEFINITE.test(text)) && !has("how many, how much")) return false;
  if (!(isPointing || hasTopic) || has("threats, scams, emails, messages, ones, all, those, these")) return true;
  return facts.every((fact) => fact === "verdict") && !has("it, this(?! week| month| year| morning)");
}

export function messageIn(text: string, surroundings: Surroundings): Draft[] {
  if (asksForList(text)) return [];
  const { hasTopic, previous } = surroundings;
  const has = (words: string): boolean => anyOf(words).test(text);
  const sentence = new Sentence(text);
  sentence.take(DECLINED);
  const position = previous ? positionIn(sentence) : null;
  const periods = periodsIn(sentence);
  const isPointing = sentence.has(POINTER) || has("those, these");
  const choice = threatConditionsIn(new Sentence(sentence.take(CHOICE).join(" ")));
  const own = sentence.takeEach(FACTS);
  const isSingle = ONE_MESSAGE.test(text) || position !== null || choice.sort !== null;
  const isRepeat = previous?.wants === "message" && REPEATING.test(text);
  if (wantsList(text, own, isPointing, surroundings) || (own.length === 0 && !isSingle && !isRepeat)) return [];

  sentence.take(ABOUT_ONE);
  sentence.take(VERDICT_WORDS);
  // "And the Acme one?" repeats a question, but never an order.
  const facts = own.length === 0 && isRepeat ? previous.facts.filter((fact) => !ACTIONS.includes(fact)) : own;
  const isAnyMail =
    choice.sort === "newest" && has("email, message") && !/flag|scam|threat|suspic|bad|danger/.test(text);
  const query = queryFor("message", {
    ...choice,
    position,
    periods,
    isAnyMail,
    facts: facts.length > 0 ? facts : ["verdict"],
  });
  const draft = { ...draftOf(sentence, query), isPointing };
  const isWhole = draft.left.length === 0;

  // After a list, "and the work one?" is another mailbox.
  if (previous?.wants === "threats" && draft.left.length > 0 && draft.left.every(surroundings.isMailbox)) return [];
  // "Which is the newest?" chooses from the list before.
  if (
    (previous?.wants === "threats" || previous?.wants === "mail") &&
    choice.sort &&
    isWhole &&
    !hasConditions(query) &&
    !has("threat, email, message, inbox")
  )
    return [
      {
        ...draft,
        query: {
          ...previous,
          wants: "message",
          facts: query.facts,
          sort: choice.sort,
          isAnyMail: previous.wants === "mail",
        },
      },
    ];
  // A bare "why?" or "safe?" needs a message at hand, and a bare "spam today" is a list.
  const isOfKind = periods.length > 0 || (has("phishing, spam, malware") && !has("^why"));
  if (isWhole && !isSingle && !isPointing && (!hasTopic || isOfKind)) return [];
  if (!GENERAL.test(text)) return [draft];
  const isOnOne = (isPointing && hasTopic) || (!isWhole && isSingle && has("the, that, this"));
  return isOnOne &&
    own.length > 0 &&
    (DOABLE.test(text) || (isPointing && own.some((fact) => DETAILS.includes(fact)) && has("what, which, where, who")))
    ? [draft]
    : [];
}
