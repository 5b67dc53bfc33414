import { counted, THREAT_TYPE_NAMES } from "../../../contracts/wording";
import { bullets, paragraphs, plain } from "../markdown";
import { normalised } from "../words";
import type { Answer, Situation } from "./answer";
import { listed, messageLine } from "./lines";

const MOST_LINES = 5;
const MOST_HOSTS = 3;
/** What the user has taught can speak for a message, and is then no reason to distrust it. */
const FAVOURABLE = /^(learnt\.safe|rule\.allow)/;

/** The engine's verdict, as on the screen Is this real?. Pasted text is never called safe. */
export async function aboutPasted(text: string, { view, manual, calendar }: Situation): Promise<Answer> {
  const [checked] = await view.check(text);
  if (!checked) throw new Error("A text is always one message.");
  const { threatLevel, threatType, signals, advice, unknowns, linkHosts, senderEmail } = checked;
  const hosts = linkHosts.slice(0, MOST_HOSTS);
  const stored = (await Promise.all(hosts.map((q) => view.mail({ q }, MOST_LINES)))).flatMap(({ found }) => found);
  const flagged = stored.filter(
    (one) =>
      one.threatLevel &&
      one.threatStatus !== "safe" &&
      hosts.some((host) => one.linkDomains.some((site) => host.endsWith(site))),
  );
  const lines = (all: string[]): string => bullets(all.slice(0, MOST_LINES).map((line) => plain(line)));
  const guide = manual.warningFor(normalised(text));
  const verdict =
    threatLevel && threatType
      ? `Do not trust it. What you pasted is judged to be **${THREAT_TYPE_NAMES[threatType]}**, ${threatLevel} risk.`
      : "I **cannot tell** from what you pasted. The engine found too little in it to flag, which does not make it safe.";
  return {
    response: paragraphs(
      verdict,
      lines(signals.filter(({ id }) => !FAVOURABLE.test(id)).map(({ evidence }) => evidence)),
      senderEmail && `It names ${plain(senderEmail)} as its sender.`,
      hosts.length > 0 && `It links to ${listed(hosts.map((host) => `**${plain(host)}**`))}.`,
      flagged.length > 0 &&
        `Be careful: ${counted(flagged.length, "flagged message")} in your mail ${flagged.length === 1 ? "links" : "link"} there too, such as ${messageLine(flagged[0] as (typeof flagged)[number], calendar)}.`,
      !threatLevel && guide && `It reads like a common fraud. ${guide.text}`,
      !threatLevel &&
        !guide &&
        "If it asks for money, a password or a code, ask the sender by a way that you already know.",
      threatLevel ? paragraphs("**What to do**", lines(advice)) : paragraphs("**Not checked**", lines(unknowns)),
    ),
    category: threatLevel || flagged.length > 0 ? "threat" : "security",
    related: ["If you clicked a link"],
    topic: null,
    basis: verdict,
  };
}
