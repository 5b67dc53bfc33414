import type { Draft } from "../../adapters/sample/compose-message";
import { pdfOf } from "../files";
import { ASK, chat, checked, LIST, letter, notice, SHOP, shipped, type TwinsById } from "./mail";

const FORGED = { authentication: "fail" } as const;
const IN = "https://brightmill.net/in";
const bank = (more: Partial<Draft>): Draft => notice("Harbor Credit Union <alerts@harborcu.org>", ASK, IN, more);
const scan = (text: string): Draft =>
  letter("copier@alderfinch.com", "Scan", text, {
    ...FORGED,
    to: "jon@alderfinch.com",
    attachments: [{ name: "0042.pdf", content: pdfOf({ text: "Minutes of the meeting" }) }],
  });

export const AUTHENTICATION_TWINS: TwinsById = {
  "auth.failed": [
    {
      type: "phishing",
      attack: bank(FORGED),
      honest: chat(checked("spf=pass smtp.mailfrom=gardeners.org; dmarc=fail header.from=okafor.net", LIST)),
    },
    {
      type: "phishing",
      attack: notice(SHOP, ASK, IN, FORGED),
      honest: shipped(
        checked("spf=pass smtp.mailfrom=forwarder.net; dmarc=fail header.from=fernwaybooks.com", {
          "Return-Path": "<SRS0=ab=cd=fernwaybooks.com=orders@forwarder.net>",
        }),
      ),
    },
  ],
  "auth.wrong_server": [
    {
      attack: notice(SHOP, ASK, IN, checked("spf=fail smtp.mailfrom=fernwaybooks.com; dkim=none")),
      honest: shipped(checked("spf=fail smtp.mailfrom=fernwaybooks.com; dkim=pass header.d=fernwaybooks.com")),
    },
  ],
  "auth.unvouched": [
    {
      attack: bank(checked("spf=none smtp.mailfrom=harborcu.org; dkim=none")),
      honest: shipped(checked("spf=none smtp.mailfrom=fernwaybooks.com; dkim=pass header.d=fernwaybooks.com")),
      hinted: chat(checked("spf=none smtp.mailfrom=okafor.net; dkim=none")),
    },
  ],
  "auth.other_domain": [
    {
      attack: notice(
        SHOP,
        ASK,
        IN,
        checked("spf=pass smtp.mailfrom=brightmill.net; dkim=pass header.d=brightmill.net"),
      ),
      honest: shipped(checked("spf=pass smtp.mailfrom=sendgrid.net; dkim=pass header.d=sendgrid.net")),
    },
  ],
  "auth.brand_forged": [
    {
      type: "phishing",
      attack: notice("PayPal <service@paypal.com>", ASK, IN, FORGED),
      honest: notice("PayPal <service@paypal.com>", ASK, "https://www.paypal.com/signin"),
    },
  ],
  "auth.own_domain_forged": [
    {
      type: "phishing",
      attack: letter("Alex <alex@home.example>", "Note", "Please look at this today.", FORGED),
      honest: letter("Alex <alex@home.example>", "Note", "Please look at this today."),
    },
    {
      type: "phishing",
      attack: scan("A new document is waiting. View it at https://coldriver.net/scan"),
      honest: scan("Two pages were scanned."),
    },
  ],
};
