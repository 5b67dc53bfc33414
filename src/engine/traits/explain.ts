import type { Traits } from "../analysis";
import type { Described, SenderKind } from "./describe";
import type { NameFit } from "./name-fit";

const SENDER_KINDS: Record<SenderKind, string> = {
  person: "a person or a free mailbox",
  known: "a well-known brand or a public body",
  carrier: "a service that passes on anyone's words",
  organisation: "an organisation",
  stranger: "nobody who can be identified",
};

const NAME_FITS: Record<NameFit, string> = {
  named: "the domain bears the sender's name",
  mentioned: "a provider writes in the sender's name",
  unrelated: "nothing ties the domain to the name",
  unknown: "cannot be compared with the domain",
};

const WAYS = { list: "through the list", alias: "through an alias at", forwarder: "forwarded by" };
const MOST_SITES = 5;

function authenticationOf({ authentication: { isAligned, hasFailedDmarc, vouchingSites }, sender }: Described): string {
  if (isAligned) return `confirmed for ${sender.domain.site}`;
  if (hasFailedDmarc) return `failed for ${sender.domain.site}`;
  return vouchingSites.length > 0 ? `unconfirmed; sent by ${[...new Set(vouchingSites)].join(", ")}` : "unknown";
}

/** A message's traits in plain words. */
export function explainTraits(message: Described): Traits {
  const { sender, route, links } = message;
  const sites = [...new Set(links.map(({ domain, place }) => `${domain.site} (${place})`))];
  const more = sites.length > MOST_SITES ? ` and ${sites.length - MOST_SITES} more` : "";
  return {
    sender: `${sender.name} <${sender.address}>`.trim(),
    kind: route.isReport ? "a mail server's report" : SENDER_KINDS[message.senderKind],
    way: route.relay ? `${WAYS[route.relay.kind]} ${route.relay.name}` : "direct",
    authentication: authenticationOf(message),
    name: NAME_FITS[message.nameFit],
    replies: `go to ${route.replyTo ?? "the sender"}`,
    links: sites.slice(0, MOST_SITES).join(", ") + more || "none",
  };
}
