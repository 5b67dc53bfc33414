// These depend on the model, so judge.ts states them itself.
import { signal } from "./signal";

export const unwantedWording = signal({
  id: "text.unwanted_wording",
  summary:
    "The text model finds the text typical of unwanted mail. The evidence quotes the passages that counted most.",
  weight: 0,
  tags: ["wording", "impression"],
  find: () => [],
});

export const unwantedAddress = signal({
  id: "sender.unwanted_address",
  summary: "The same model finds the sender's address, and where its links and replies go, typical of unwanted mail.",
  weight: 0,
  tags: ["unfamiliar", "impression"],
  find: () => [],
});

export const enclosedThreat = signal({
  id: "message.enclosed_threat",
  summary:
    "An attached or forwarded message is a threat when judged by itself. A bounce, an abuse report or an authenticated person's question about a scam passes on only malware.",
  weight: 0,
  find: () => [],
});

export const WEIGHED_SIGNALS = [unwantedWording, unwantedAddress, enclosedThreat];
