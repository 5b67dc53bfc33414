import type { Clock } from "../../../platform/clock";
import { unusableReply } from "./failure";
import type { ModelGateway } from "./gateway";

/** The answer is in the prompt alone, so it shows that the model reads what it is given, as ARIA needs. */
export async function probeModel(gateway: ModelGateway, clock: Clock): Promise<string> {
  const startedAt = clock();
  const { text: reply } = await gateway.complete(
    {
      messages: [
        { role: "system", content: "Answer from these facts, in one sentence. The mailbox has 17 open threats." },
        { role: "user", content: "How many open threats does the mailbox have?" },
      ],
    },
    new AbortController().signal,
  );
  const quoted = `"${reply.replace(/[\s\p{Cc}]+/gu, " ").slice(0, 120)}"`;
  if (!/\b(17|seventeen)\b/i.test(reply))
    throw gateway.noteBadReply(unusableReply(`Told of 17 threats and asked how many, it said ${quoted}.`));
  const { name, host } = gateway.destination;
  return `${name} at ${host} answered a question in ${((clock() - startedAt) / 1000).toFixed(1)} s: ${quoted}`;
}
