import type { ChatModel, Piece, Prompt } from "../../../adapters/llm/model";
import { withoutReasoning } from "../../../contracts/assistant-limits";
import { type Clock, MINUTE, SECOND } from "../../../platform/clock";
import type { Config } from "../../../platform/config/schema";
import type { IntegrationHealth } from "../../../platform/integrations";
import type { Log } from "../../../platform/log";
import type { Destination } from "./destination";
import { explainFailure, ModelFailure, missingModel, tooSlow, unusableReply } from "./failure";
import { Slots } from "./slots";

/** Within the time for which the HTTP server keeps a silent request open. */
const LONGEST_REPLY_MS = 4 * MINUTE;
const LONGEST_REPLY_LENGTH = 20_000;
const CHECK_TIMEOUT_MS = 5 * SECOND;
const CHECK_HOLDS_MS = 30 * SECOND;

interface Deps {
  config: Pick<Config, "llm">;
  clock: Clock;
  log: Log;
  destination: Destination;
  status: IntegrationHealth;
}

/** The one way to the configured model: it queues, enforces the deadlines, and keeps the model's status. */
export class ModelGateway {
  readonly destination: Destination;
  isFailing = false;
  /** What the prompt may take of the context. The rest is the reply's. */
  readonly promptTokens: number;
  private readonly slots: Slots;
  /** A gateway may answer to an alias that it does not list. */
  private hasAnswered = false;
  /** A model that hangs or talks nonsense is still listed, so only a good reply ends such a failure. */
  private owesReply = false;
  private heardAt = -Infinity;

  constructor(private readonly deps: Deps) {
    const { concurrency, queue_size, context_tokens } = deps.config.llm;
    this.destination = deps.destination;
    this.promptTokens = Math.ceil(context_tokens * 0.75);
    this.slots = new Slots(concurrency, queue_size);
  }

  /** The whole reply. Throws a ModelFailure, also when `signal` stops it, which does not count against the model. */
  async complete(prompt: Prompt, signal: AbortSignal, onText?: (text: string) => void): Promise<Piece> {
    const deadline = AbortSignal.any([signal, AbortSignal.timeout(LONGEST_REPLY_MS)]);
    if (!(await this.slots.take(AbortSignal.any([deadline, AbortSignal.timeout(this.silenceMs)])))) {
      throw new ModelFailure("The model is busy with other questions.", "See llm.concurrency and llm.queue_size.");
    }
    try {
      const reply = await this.read(prompt, deadline, onText);
      this.hasAnswered = true;
      this.noteSuccess();
      return reply;
    } catch (error) {
      throw signal.aborted ? new ModelFailure("The reply was stopped.", "Ask again.") : this.noteBadReply(error);
    } finally {
      this.slots.release();
    }
  }

  /** Brings the status up to date without running the model. */
  async check(signal?: AbortSignal): Promise<void> {
    if (this.deps.clock() - this.heardAt < CHECK_HOLDS_MS) return;
    const timeout = AbortSignal.timeout(Math.min(CHECK_TIMEOUT_MS, this.silenceMs));
    try {
      const model = await this.connect();
      const isListed = await model.isInstalled(signal ? AbortSignal.any([signal, timeout]) : timeout);
      if (!isListed && !this.hasAnswered) this.noteFailure(missingModel(this.destination));
      else if (this.owesReply) this.heardAt = this.deps.clock();
      else this.noteSuccess();
    } catch (error) {
      const silence = new ModelFailure("The model cannot be reached.", `${this.destination.host} does not answer.`);
      if (!signal?.aborted) this.noteFailure(timeout.aborted ? silence : error);
    }
  }

  noteBadReply(error: unknown): ModelFailure {
    const failure = this.noteFailure(error);
    this.owesReply = true;
    return failure;
  }

  private get silenceMs(): number {
    return this.deps.config.llm.timeout_seconds * SECOND;
  }

  private async read(prompt: Prompt, deadline: AbortSignal, onText?: (text: string) => void): Promise<Piece> {
    const model = await this.connect();
    const ending = new AbortController();
    const signal = AbortSignal.any([deadline, ending.signal]);
    const silence = setTimeout(() => ending.abort(), this.silenceMs);
    let text = "";
    let isCut = false;
    try {
      for await (const piece of model.stream(prompt, signal)) {
        silence.refresh();
        text += piece.text;
        isCut ||= piece.isCut;
        if (text.length > LONGEST_REPLY_LENGTH) throw unusableReply("It did not end.");
        if (piece.text) onText?.(piece.text);
      }
    } catch (error) {
      throw signal.aborted ? tooSlow() : error;
    } finally {
      clearTimeout(silence);
      ending.abort();
    }
    const reply = withoutReasoning(text);
    if (!reply) throw unusableReply("It was empty; a reasoning model may need more llm.context_tokens.");
    return { text: reply, isCut };
  }

  private async connect(): Promise<ChatModel> {
    const { provider, url, name } = this.destination;
    if (!name) throw new ModelFailure("No model is chosen.", "Set llm.model.");
    const { api_key: apiKey, context_tokens: contextTokens } = this.deps.config.llm;
    const replyTokens = Math.min(contextTokens - this.promptTokens, 4096);
    const settings = { url, model: name, apiKey, contextTokens, replyTokens };
    return provider === "ollama"
      ? (await import("../../../adapters/llm/ollama")).ollamaModel(settings)
      : (await import("../../../adapters/llm/openai")).openAiModel(settings);
  }

  private noteSuccess(): void {
    this.isFailing = false;
    this.owesReply = false;
    this.heardAt = this.deps.clock();
    this.deps.status.succeeded();
  }

  private noteFailure(error: unknown): ModelFailure {
    const { config, clock, log, status } = this.deps;
    const failure = explainFailure(error, this.destination, config.llm.api_key);
    if (!this.isFailing) log.warn({ reason: failure.summary }, "ARIA's model failed, so the built-in mode answers");
    this.isFailing = true;
    this.owesReply = false;
    this.hasAnswered = false;
    this.heardAt = clock();
    status.failed(failure);
    return failure;
  }
}
