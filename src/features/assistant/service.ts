import type { AssistantMode, AssistantStatus, ChatReply, ChatRequest, ChatTurn } from "../../contracts/assistant";
import { MAX_MESSAGE_LENGTH } from "../../contracts/assistant-limits";
import type { Clock } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { User } from "../../platform/database/schema/users";
import { answerTo, isPersonal } from "./answers";
import type { Answer, Situation } from "./answers/answer";
import { passagesFor, smallTalk } from "./answers/manual";
import { aboutPasted } from "./answers/pasted";
import { subjectOf } from "./answers/which-message";
import { earlierTurns, lastListed, topicOf } from "./conversation";
import { type MailboxReaders, MailboxView } from "./mailbox-view";
import { Manual } from "./manual/manual";
import { disarm, paragraphs } from "./markdown";
import { factsOf, inventsFigure } from "./model/facts";
import { ModelFailure } from "./model/failure";
import type { ModelGateway } from "./model/gateway";
import { buildPrompt, fenced } from "./model/prompt";
import { queryIn, queryPrompt } from "./model/query";
import { pastedIn } from "./query/pasted";
import { Calendar } from "./query/period";
import { isOnSame, type Query } from "./query/query";
import { Reader } from "./query/reader";

/** How many questions back a follow-up can build on. */
const MOST_FOLLOW_UPS = 4;
const REMEMBERED_REPLIES = 2000;
const NOTICES = {
  keptHere: "Answered here, since the model may not see your mailbox.",
  invented: "The model's wording had a figure that is not in your data.",
  cut: "The reply was cut off at the model's token limit. An admin can raise llm.context_tokens.",
};

interface Deps {
  config: Config;
  clock: Clock;
  readers: MailboxReaders;
  manualFolder: string;
  gateway: ModelGateway | null;
}

interface Exchange {
  question: string;
  turns: ChatTurn[];
  situation: Situation;
  signal: AbortSignal;
  onText?: (text: string) => void;
}

const replyOf = (
  { response, category, proposals = [], related = [], topic }: Answer,
  situation: Situation,
): ChatReply => ({
  ...{ response, category, proposals, related, source: "built-in", notice: null },
  topic: topic === undefined ? situation.topic : topic,
});

const questionsOf = (turns: ChatTurn[]): string[] =>
  turns.filter(({ role }) => role === "user").map(({ content }) => content.slice(0, MAX_MESSAGE_LENGTH));

/** ARIA. A question becomes a query, which the screens' services answer. A model may fill it in, and word the result. */
export class Assistant {
  /** Hashes of what the model wrote. Any other turn that a client sends back may quote mail. */
  private readonly modelReplies = new Set<number | bigint>();
  private manual: Manual | undefined;

  constructor(private readonly deps: Deps) {}

  mode(): AssistantMode {
    const { gateway } = this.deps;
    if (!gateway) return "built-in";
    return gateway.isFailing ? "fallback" : "llm";
  }

  async status(): Promise<AssistantStatus> {
    const { gateway } = this.deps;
    if (!gateway) return { mode: this.mode(), model: null };
    await gateway.check();
    const { name, host, seesMailbox } = gateway.destination;
    return { mode: this.mode(), model: { name, host, seesMailbox } };
  }

  /** Looks everything up, so that a bad request fails before a stream begins. What it returns makes the reply. */
  async prepare(
    user: User,
    request: ChatRequest,
  ): Promise<(signal: AbortSignal, onText?: (text: string) => void) => Promise<ChatReply>> {
    const { gateway } = this.deps;
    const question = request.message;
    const turns = earlierTurns(request);
    const situation = await this.situationOf(user, request, turns);
    const { query, answer } = await this.builtIn(question, questionsOf(turns), situation);
    const builtIn = replyOf(answer, situation);
    if (!gateway || !query) return async () => builtIn;
    return async (signal, onText) => {
      try {
        return await this.withModel(gateway, query, answer, { question, turns, situation, signal, onText });
      } catch (error) {
        if (!(error instanceof ModelFailure)) throw error;
        return { ...builtIn, source: "fallback", notice: error.summary };
      }
    };
  }

  private async situationOf(user: User, request: ChatRequest, turns: ChatTurn[]): Promise<Situation> {
    const { config, clock, readers, manualFolder } = this.deps;
    const view = new MailboxView(readers, user);
    // Another user's message is a 404, whatever is asked.
    for (const given of [request.topic, request.threatId && { threatId: request.threatId }])
      if (given) subjectOf(given, view);
    this.manual ??= new Manual(manualFolder);
    return {
      view,
      manual: this.manual,
      calendar: await Calendar.at(clock(), request.timeZone),
      topic: topicOf(request, turns),
      listed: lastListed(turns),
      monitorsBreaches: config.breaches.provider !== "none",
    };
  }

  /** There is no query for small talk, or for pasted mail, whose verdict is the engine's alone. */
  private async builtIn(
    question: string,
    earlier: string[],
    situation: Situation,
  ): Promise<{ query?: Query; answer: Answer }> {
    const { view, manual, topic } = situation;
    const pasted = pastedIn(question);
    if (pasted) return { answer: await aboutPasted(pasted, situation) };
    const answer = smallTalk(question);
    if (answer) return { answer };

    const recent = earlier.filter((one) => !smallTalk(one)).slice(-MOST_FOLLOW_UPS);
    const subject = (topic && subjectOf(topic, view).message?.subject) ?? "";
    const reader = new Reader({ manual, view, subject, hasTopic: topic !== null || recent.some(pastedIn) });
    let previous: Query | undefined;
    let lastPasted: string | undefined;
    for (const one of recent) {
      const text = pastedIn(one);
      previous = text ? undefined : await reader.read(one, previous);
      lastPasted = text ?? (previous && (isOnSame(previous) || previous.wants === "manual") ? lastPasted : undefined);
    }
    const query = await reader.read(question, previous);
    if (lastPasted && isOnSame(query) && !(topic && /\bthis\b/i.test(question)))
      return { answer: await aboutPasted(lastPasted, situation) };
    return { query, answer: await answerTo(query, situation) };
  }

  private async withModel(
    gateway: ModelGateway,
    own: Query,
    ownAnswer: Answer,
    exchange: Exchange,
  ): Promise<ChatReply> {
    const { question, turns, situation, signal, onText } = exchange;
    const { seesMailbox } = gateway.destination;
    const typed = questionsOf(turns).filter((one) => !pastedIn(one));
    const isSettled = own.wants === "manual" && passagesFor(own, situation.manual)[0]?.isSure;
    const filled = isSettled ? undefined : queryIn((await gateway.complete(queryPrompt(question, typed), signal)).text);
    const query = filled && filled.wants !== "unknown" ? { ...filled, topic: filled.topic ?? question } : own;
    const answer = query === own ? ownAnswer : await answerTo(query, situation);
    const reply = replyOf(answer, situation);
    const personal = isPersonal(query.wants);
    if (personal && !seesMailbox) return { ...reply, notice: NOTICES.keptHere };
    if (query.wants === "unknown") return reply;

    const passages = personal
      ? []
      : passagesFor(query, situation.manual).map(({ title, text }) => `From the manual, "${title}":\n${text}`);
    const grounding = { passages, facts: personal ? factsOf(answer) : null };
    const messages = buildPrompt(question, this.history(turns, seesMailbox), grounding, gateway.promptTokens);
    const { text, isCut } = await gateway.complete({ messages }, signal, onText);
    if (personal && inventsFigure(text, question, answer)) return { ...reply, notice: NOTICES.invented };
    const response = paragraphs(disarm(text, passages.join("\n")), answer.basis);
    if (!personal) this.remember(response);
    return { ...reply, response, source: "llm", notice: isCut ? NOTICES.cut : null };
  }

  private history(turns: ChatTurn[], seesMailbox: boolean): ChatTurn[] {
    return turns.map((turn) => {
      const isOwn =
        turn.role === "user"
          ? !pastedIn(turn.content.slice(0, MAX_MESSAGE_LENGTH))
          : this.modelReplies.has(Bun.hash(turn.content));
      if (isOwn) return turn;
      return { ...turn, content: seesMailbox ? fenced(turn.content) : "(Kept on the server.)" };
    });
  }

  private remember(reply: string): void {
    this.modelReplies.add(Bun.hash(reply));
    const [oldest = 0] = this.modelReplies;
    if (this.modelReplies.size > REMEMBERED_REPLIES) this.modelReplies.delete(oldest);
  }
}
