// What the twins are written with. All of them are model-written and model-labelled.
import { composeMessage, type Draft } from "../../adapters/sample/compose-message";
import type { ThreatType } from "../../contracts/verdict";
import type { Facts } from "../../engine/analysis";
import { button } from "../verdicts";

/** An attack, and honest mail that is as like it as can be. One signal tells them apart. */
export interface Twins {
  attack: Draft;
  honest: Draft;
  /** The verdict that the attack must get. Left out, it need not be convicted, since one hint may not be enough. */
  type?: ThreatType;
  /** What has to be known of the attack before it is read. */
  attackFacts?: Facts;
  /** Honest mail that does show the signal, and has to be clean all the same. */
  hinted?: Draft;
}

export type TwinsById = Record<string, Twins[]>;

type More = Partial<Draft>;

export const letter = (from: string, subject: string, text: string, more?: More): Draft => ({
  from,
  authentication: "pass",
  subject,
  text,
  ...more,
});

export const page = (from: string, subject: string, html: string, more?: More): Draft => ({
  from,
  authentication: "pass",
  subject,
  html,
  ...more,
});

/** A paragraph above a button. */
export const notice = (from: string, text: string, url: string, more?: More): Draft =>
  page(from, "Your account", `<p>${text}</p>${button("Continue", url)}`, more);

export const MAYA = "Maya Okafor <maya@okafor.net>";
export const DANA = "Dana Whitlock <dana.whitlock@gmail.com>";
export const SHOP = "Fernway Books <orders@fernwaybooks.com>";
export const STRANGER = "Account Services <notice@brightmill-logistics.com>";

export const ASK = "Please confirm your account details, or your account will be suspended.";
export const DECLINED =
  "Your payment failed. Update your payment method immediately, or your account will be suspended.";
export const FILLER =
  "Yesterday evening several neighbours wandered along the harbour, discussing tomatoes, bicycles, weather patterns and whether autumn would arrive early. ".repeat(
    5,
  );
export const LIST = { "List-Id": "<talk.gardeners.org>", "List-Post": "<mailto:talk@gardeners.org>" };

/** From a free mailbox, in a person's name. */
export const personal = (text: string, more?: More): Draft => letter(DANA, "Hello", text, more);

export const chat = (more?: More): Draft => letter(MAYA, "Tomatoes", "Mine ripened early this year.", more);

export const lure = (url: string, more?: More): Draft => notice(STRANGER, ASK, url, more);

export const shipped = (more?: More): Draft =>
  notice(SHOP, "Your order has shipped.", "https://fernwaybooks.com/o/1", more);

export const newsletter = (html: string, more?: More): Draft =>
  page(
    "Fernway Books <news@fernwaybooks.com>",
    "New this month",
    `<p>Three new novels arrived this week, and the reading group meets on Thursday.</p>${button("See the books", "https://fernwaybooks.com/new")}${html}`,
    { headers: { "List-Unsubscribe": "<https://fernwaybooks.com/leave>" }, ...more },
  );

export const advert = (more?: More): Draft =>
  notice("Gadget Rush <hi@brightmill.net>", "The gadget that everyone wants, half price.", "https://coldriver.net/g", {
    subject: "Half price",
    ...more,
  });

/** What the receiving server found, where a plain pass or failure will not do. */
export const checked = (results: string, headers?: Record<string, string>): More => ({
  authentication: undefined,
  headers: { "Authentication-Results": `mx.mailhost.example; ${results}`, ...headers },
});

export const PHISH = letter(
  "Netflix <billing@brightmill.net>",
  "Account",
  "Verify your account today or it will be suspended: https://signin-4471.pages.dev/",
);

export const forwarding = (note: string, { from, subject, text }: Draft): Draft =>
  personal(`${note}\n\nFrom: ${from}\nSubject: ${subject}\n\n${text}`, { subject: `Fwd: ${subject}` });

export const enclosing = (note: string, inner: Draft, more?: More): Draft =>
  personal(note, {
    attachments: [{ name: "mail.eml", type: "message/rfc822", content: composeMessage(inner) }],
    ...more,
  });
