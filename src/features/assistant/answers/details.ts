// The facts that are stored about one message: each in a sentence, or all on one sheet.
import type { ScannedMessage } from "../../../contracts/messages";
import type { Threat } from "../../../contracts/threats";
import { counted } from "../../../contracts/wording";
import { bullets, paragraphs, plain } from "../markdown";
import type { Fact } from "../query/query";
import type { Situation } from "./answer";
import { listed, messageLine, STATUS_NAMES, timeOf } from "./lines";
import type { Subject } from "./which-message";

const MOST_LOOKED_AT = 100;
const MOST_LISTED = 4;
const MOST_NAMES = 10;
const SHEET: Fact[] = ["sender", "date", "place", "links", "attachments", "history"];

const AUTHENTICATION = {
  pass: "It passed authentication (SPF, DKIM or DMARC), which proves that domain, and not the name shown or its honesty.",
  fail: "It failed authentication (SPF, DKIM or DMARC), so that address is probably forged.",
  unknown: "No trusted server vouched for that address, so it could be forged.",
};

export const isFlagged = (threat: Threat | undefined): threat is Threat =>
  threat !== undefined && threat.status !== "safe" && threat.status !== "cleared";

function bold(names: string[]): string {
  const more = names.length > MOST_NAMES ? [`${names.length - MOST_NAMES} more`] : [];
  return listed([...names.slice(0, MOST_NAMES).map((name) => `**${plain(name, 80)}**`), ...more]);
}

async function copies(message: ScannedMessage, { view, calendar }: Situation): Promise<string> {
  const similar = await view.similar(message.id, MOST_LOOKED_AT);
  if (similar.length === 0)
    return "No other message in your mailboxes has its sender, an unusual link site, its files or its wording.";
  const mailboxes = [...new Set(similar.map(({ accountEmail }) => plain(accountEmail)))];
  const total = `${similar.length === MOST_LOOKED_AT ? "At least " : ""}**${counted(similar.length, "other message")}**`;
  return paragraphs(
    `${total} in ${listed(mailboxes)} ${similar.length === 1 ? "is" : "are"} like it. **Report**, on [its page](/messages/${message.id}), can quarantine the copies together.`,
    bullets(similar.slice(0, MOST_LISTED).map((one) => messageLine(one, calendar))),
  );
}

/** Whether its sender has written before. */
async function history({ id, senderEmail, receivedAt }: ScannedMessage, { view }: Situation): Promise<string> {
  if (!senderEmail) return "It has no sender's address by which to find earlier mail.";
  const othersWith = async (q: string): Promise<{ others: ScannedMessage[]; isCut: boolean }> => {
    const { found } = await view.mail({ q }, MOST_LOOKED_AT);
    return { others: found.filter((one) => one.id !== id), isCut: found.length === MOST_LOOKED_AT };
  };
  const domain = senderEmail.replace(/.*@/, "");
  const [byAddress, byDomain] = [await othersWith(senderEmail), await othersWith(domain)];
  const own = byAddress.others.filter((one) => one.senderEmail === senderEmail);
  const earlier = own.filter((one) => one.receivedAt < receivedAt).length;
  const kin = byDomain.others.filter(
    (one) => one.senderEmail !== senderEmail && one.senderEmail.endsWith(`@${domain}`),
  );
  const tally = (all: ScannedMessage[], isCut: boolean): string =>
    `${isCut ? "at least " : ""}${counted(all.length, "other message")}, ${all.filter((one) => one.threatLevel && one.threatStatus !== "safe").length || "none"} of them flagged`;
  const opening =
    earlier > 0
      ? `This address **has written before**, ${byAddress.isCut ? "at least " : ""}${counted(earlier, "time")}.`
      : !byAddress.isCut && "This address has **not written before**, in the mail that was scanned.";
  return [
    opening,
    own.length > 0 && `In all it sent ${tally(own, byAddress.isCut)}.`,
    kin.length > 0 && `Other addresses at ${plain(domain)} sent ${tally(kin, byDomain.isCut)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function detail(fact: Fact, { threat, message }: Subject, situation: Situation): string | Promise<string> {
  if (fact === "date")
    return `It arrived on **${timeOf(threat?.emailData.date ?? message?.receivedAt ?? "", situation.calendar)}**.`;
  if (!message) return "";
  const { linkDomains, attachmentNames, folders, accountEmail, authentication } = message;
  const warning = isFlagged(threat) ? " Do not open that." : "";
  switch (fact) {
    case "sender":
      return `It came from **${plain(message.senderEmail) || "no address"}**${message.senderName && `, under the name ${plain(message.senderName, 60)}`}. ${AUTHENTICATION[authentication]}`;
    case "links":
      return linkDomains.length > 0 ? `Its links lead to ${bold(linkDomains)}.${warning}` : "It has **no links**.";
    case "attachments":
      return attachmentNames.length > 0
        ? `Attached to it: ${bold(attachmentNames)}.${warning}`
        : "It has **no attachments**.";
    case "place": {
      const came = `It came to **${plain(accountEmail)}**`;
      if (threat && threat.status !== "open" && threat.status !== "safe")
        return `${came}, and is **${STATUS_NAMES[threat.status]}**.`;
      return folders.length > 0 ? `${came}, and is in ${bold(folders)}.` : `${came}, and has left it.`;
    }
    case "text":
      return "Its text is not stored, so I cannot read it. **Safe Preview**, on its page, shows it without loading anything.";
    case "report":
      return "To report it, open it and press **Report**, which also finds its copies.";
    case "copies":
      return copies(message, situation);
    case "history":
      return history(message, situation);
    default:
      return "";
  }
}

/** The facts that were not `asked` for. It holds the answer to many a wording that was not understood. */
export async function factSheet(subject: Subject, asked: Fact[], situation: Situation): Promise<string> {
  const rest = SHEET.filter((fact) => !asked.includes(fact));
  const lines = (await Promise.all(rest.map((fact) => detail(fact, subject, situation)))).filter(Boolean);
  return lines.length > 0 ? paragraphs("**About it**", bullets(lines)) : "";
}
