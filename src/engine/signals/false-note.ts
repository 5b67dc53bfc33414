import { NOTE_DOMAIN } from "../own-notes";
import { mailboxesIn } from "../parse/headers";
import { skeletonOf } from "../text/letters";
import { type Message, signal, when } from "./signal";

const NAME = skeletonOf("inboxmoat");

function goesByOurName({ sender, authentication, facts }: Message): boolean {
  if (facts.serverSender === undefined || !skeletonOf(sender.plainName).replaceAll(" ", "").includes(NAME))
    return false;
  const isServers = mailboxesIn(facts.serverSender).some(({ address }) => address === sender.address);
  return !isServers || authentication.hasFailedDmarc;
}

/** A scan sets the real notes aside unjudged, so one that gets here is false. An owner may forward a real one. */
export const falseNote = signal({
  id: "sender.false_note",
  summary: "The message passes itself off as one of the notes that Inboxmoat places in a mailbox.",
  weight: 5,
  threatType: "phishing",
  floor: "high",
  tags: ["fraud"],
  advice: "Do not follow it. Open Inboxmoat by typing its address.",
  find: (message) =>
    when(
      !message.facts.isEnclosed && (message.sender.domain.host === NOTE_DOMAIN || goesByOurName(message)),
      "It passes itself off as a note from Inboxmoat, but is not known as one that this server wrote.",
    ),
});
