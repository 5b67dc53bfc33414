import { attachmentSignals } from "./attachments";
import { authenticationSignals } from "./authentication";
import { callbackSignals } from "./callback";
import { deceptiveLinkSignals } from "./deceptive-links";
import { disguiseSignals } from "./disguise";
import { fakeAuthoritySignals } from "./fake-authority";
import { falseNote } from "./false-note";
import { headerSignals } from "./headers";
import { impersonationSignals } from "./impersonation";
import { linkSignals } from "./links";
import { lureSignals } from "./lures";
import { offerSignals } from "./offers";
import { paymentFraudSignals } from "./payment-fraud";
import { platformSignals } from "./platforms";
import { scamSignals } from "./scams";
import { senderSignals } from "./sender";
import { type SignalDefinition, type Tag, tagged } from "./signal";
import { trustSignals } from "./trust";
import { WEIGHED_SIGNALS } from "./weighed";

export const SIGNAL_FAMILIES: Record<string, SignalDefinition[]> = {
  Authentication: authenticationSignals,
  Impersonation: [...impersonationSignals, falseNote],
  Sender: senderSignals,
  Headers: headerSignals,
  Links: [...deceptiveLinkSignals, ...linkSignals],
  Disguises: disguiseSignals,
  Pretexts: lureSignals,
  Scams: tagged(
    ["wording", "fraud"],
    [...callbackSignals, ...paymentFraudSignals, ...fakeAuthoritySignals, ...scamSignals],
  ),
  "Carried by a real service": tagged(["fraud"], platformSignals),
  Advertising: tagged(["wording"], offerSignals),
  Attachments: attachmentSignals,
  "In a message's favour": trustSignals,
};

export const SIGNALS: SignalDefinition[] = Object.values(SIGNAL_FAMILIES).flat();

const BY_ID = new Map([...SIGNALS, ...WEIGHED_SIGNALS].map((one) => [one.id, one]));

/** Undefined for a stored id whose signal has been retired. */
export const signalById = (id: string): SignalDefinition | undefined => BY_ID.get(id);

export const hasTag = (id: string, tag: Tag): boolean => signalById(id)?.tags?.includes(tag) === true;
