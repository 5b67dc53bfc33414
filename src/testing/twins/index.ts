import { ADVERTISING_TWINS } from "./advertising";
import { ATTACHMENT_TWINS } from "./attachments";
import { AUTHENTICATION_TWINS } from "./authentication";
import { DISGUISE_TWINS } from "./disguises";
import { HEADER_TWINS } from "./headers";
import { IMPERSONATION_TWINS } from "./impersonation";
import { LINK_TWINS } from "./links";
import type { TwinsById } from "./mail";
import { PAYMENT_FRAUD_TWINS } from "./payment-fraud";
import { PLATFORM_TWINS } from "./platforms";
import { PRETEXT_TWINS } from "./pretexts";
import { SCAM_TWINS } from "./scams";
import { SENDER_TWINS } from "./sender";
import { TRUST_TWINS } from "./trust";
import { WEIGHED_TWINS } from "./weighed";

/** For each signal's id, at least one attack and its honest twin. */
export const TWINS: TwinsById = {
  ...AUTHENTICATION_TWINS,
  ...IMPERSONATION_TWINS,
  ...SENDER_TWINS,
  ...HEADER_TWINS,
  ...LINK_TWINS,
  ...DISGUISE_TWINS,
  ...PRETEXT_TWINS,
  ...PAYMENT_FRAUD_TWINS,
  ...SCAM_TWINS,
  ...PLATFORM_TWINS,
  ...ADVERTISING_TWINS,
  ...ATTACHMENT_TWINS,
  ...TRUST_TWINS,
  ...WEIGHED_TWINS,
};
