import type { Draft } from "../../adapters/sample/compose-message";
import { button } from "../verdicts";
import { ASK, advert, chat, lure, newsletter, notice, personal, SHOP, STRANGER, shipped, type TwinsById } from "./mail";

const HIDDEN = { to: "undisclosed-recipients:;" };
const MOVED =
  "We have moved to 12 Elm Street at last. The boxes are nearly unpacked, so come and see the garden on any Sunday afternoon in June.";
const LEAVE = button("Unsubscribe", "https://fernwaybooks.com/leave");
const priority = (value: string): Partial<Draft> => ({ headers: { "X-Priority": value } });
/** The attachment makes it multipart, and the first Content-Type header is the one that counts. */
const labelled = (type: string): Partial<Draft> => ({
  attachments: [{ name: "list.txt", type: "text/plain", content: "" }],
  headers: { "Content-Type": `multipart/${type}; boundary="mixed-boundary"` },
});

export const HEADER_TWINS: TwinsById = {
  "header.malformed": [
    {
      attack: advert({ headers: { "List-Unsubscribe": "kq7vz2" } }),
      honest: newsletter("", {
        headers: { "List-Unsubscribe": "=?us-ascii?Q?=3Chttps=3A//fernwaybooks.com/leave=3E?=" },
      }),
    },
  ],
  "header.false_container": [{ attack: advert(labelled("digest")), honest: newsletter("", labelled("related")) }],
  "header.hidden_recipients": [
    {
      attack: advert(HIDDEN),
      honest: personal(MOVED, { to: "Friends: alex@home.example, sam@okafor.net;" }),
      hinted: personal(MOVED, HIDDEN),
    },
  ],
  "header.blind_greeting": [
    { attack: personal("Are you there? I have something to tell you.", HIDDEN), honest: personal(MOVED, HIDDEN) },
  ],
  "header.high_priority": [
    {
      attack: lure("https://coldriver.net/in", priority("1 (Highest)")),
      honest: chat(priority("3 (Normal)")),
      hinted: chat(priority("1 (Highest)")),
    },
  ],
  "header.no_unsubscribe": [
    {
      attack: advert({ html: `<p>Half price today.</p>${button("Unsubscribe", "https://coldriver.net/u")}` }),
      honest: newsletter(LEAVE, { headers: {} }),
    },
  ],
  "subject.fake_reply": [
    {
      attack: advert({ subject: "Re: Your order" }),
      honest: shipped({ subject: "Re: Your order", isReply: true }),
      hinted: chat({ subject: "Re: Tomatoes" }),
    },
  ],
  "subject.address": [
    {
      attack: notice(STRANGER, `Dear alex@home.example, ${ASK}`, "https://coldriver.net/in"),
      honest: notice(SHOP, "Dear Alex, we sent the receipt to alex@home.example.", "https://fernwaybooks.com/o/1"),
      hinted: shipped({ subject: "Receipt for alex@home.example" }),
    },
  ],
  "subject.random_padding": [
    { attack: advert({ subject: "Half price xKqZvbTw" }), honest: shipped({ subject: "Your order XKQ7ZV2B" }) },
  ],
  "subject.shouting": [
    {
      attack: advert({ subject: "HALF PRICE TODAY!!" }),
      honest: newsletter("", { subject: "HALF PRICE TODAY!!" }),
      hinted: personal("Mother and baby are both well. Come and see us on Sunday.", { subject: "It is a girl!!" }),
    },
  ],
};
