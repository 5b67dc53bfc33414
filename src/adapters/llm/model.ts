export interface PromptMessage {
  role: "system" | "user" | "assistant";
  content: string;
}

export interface Prompt {
  messages: PromptMessage[];
  /** A JSON Schema that the reply should follow. */
  schema?: Record<string, unknown>;
}

export interface Piece {
  /** Empty for a mere sign of life. */
  text: string;
  /** The reply ends here because it reached the token limit. */
  isCut: boolean;
}

export interface ModelSettings {
  url: string;
  model: string;
  apiKey: string | undefined;
  contextTokens: number;
  replyTokens: number;
}

/** A chat model behind one protocol. A refusal is thrown with the HTTP status in `status` or `status_code`. */
export interface ChatModel {
  /** The reply, piece by piece. Throws unless the service says that it has ended. */
  stream(prompt: Prompt, signal: AbortSignal): AsyncIterable<Piece>;
  /** Reaches the service without running the model. False if the service's list lacks it. */
  isInstalled(signal: AbortSignal): Promise<boolean>;
}
