import type { Draft } from "../../adapters/sample/compose-message";
import {
  advert,
  FILLER,
  letter,
  lure,
  newsletter,
  notice,
  page,
  personal,
  STRANGER,
  shipped,
  type TwinsById,
} from "./mail";

const titled = (subject: string): Draft => lure("https://coldriver.net/in", { subject });
const PITCH = "The gadget that everyone wants is back in stock, at half price until midnight. ".repeat(3);
const NEWS =
  "Three new novels arrived this week, and the reading group meets on Thursday to discuss the first of them. ".repeat(
    3,
  );
const poster = (url: string): string => `<a href="${url}"><img src="${url}.png" width="600" height="800"></a>`;

export const DISGUISE_TWINS: TwinsById = {
  "text.mixed_alphabets": [
    {
      type: "phishing",
      attack: titled("Vеrify your аccount"),
      honest: letter("Ольга Иванова <olga.ivanova@mail.ru>", "Привет", "Посмотри фотографии с дачи, они в Dropbox."),
    },
  ],
  "text.styled_letters": [
    {
      type: "phishing",
      attack: titled("𝐕𝐞𝐫𝐢𝐟𝐲 your 𝐚𝐜𝐜𝐨𝐮𝐧𝐭"),
      honest: newsletter("", { subject: "Café crème, naïve résumés ❤️" }),
    },
  ],
  "text.split_words": [
    {
      type: "phishing",
      attack: titled("Ver\u200bify your acc\u200bount"),
      honest: newsletter(`<div>${"\u200c\u00a0".repeat(80)}</div><p>Donau\u00addampf\u00adschiff</p>`),
    },
  ],
  "text.spaced_letters": [
    {
      attack: titled("V e r i f y today"),
      honest: newsletter("", { subject: "J. R. R. Tolkien, from A to Z" }),
      hinted: newsletter("", { subject: "S P R I N G reading" }),
    },
  ],
  "text.broken_words": [
    {
      attack: notice(STRANGER, "Your pay.ment failed. Ver_ify your acc-ount today.", "https://coldriver.net/in"),
      honest: newsletter("<p>Log-in by e-mail is back, and you can re-enter the draw at account.fernwaybooks.com.</p>"),
    },
  ],
  "text.misspelt_brand": [
    { attack: titled("Your PayPaI receipt"), honest: shipped({ subject: "Your PayPal receipt" }) },
  ],
  "text.hidden_filler": [
    {
      type: "spam",
      attack: notice(
        "Gadget Rush <hi@brightmill.net>",
        `Half price today.<div style="display:none">${FILLER}</div>`,
        "https://brightmill.net/g",
        { subject: "Half price" },
      ),
      honest: newsletter(`<div style="display:none">${NEWS.repeat(2)}</div><p>${NEWS}</p>`),
    },
    {
      attack: advert({ html: `<p>${PITCH}</p><details><summary>More</summary>${FILLER}</details>` }),
      honest: newsletter(
        '<div style="display:none">Three new novels, and a reading group that meets every Thursday evening.</div>',
      ),
    },
  ],
  "text.false_alternative": [
    { attack: advert({ html: `<p>${PITCH}</p>`, text: FILLER }), honest: personal(NEWS, { html: `<p>${NEWS}</p>` }) },
  ],
  "text.picture_only": [
    {
      attack: advert({ html: poster("https://coldriver.net/g") }),
      honest: newsletter("", { html: poster("https://fernwaybooks.com/new") }),
    },
  ],
  "text.bare_link": [
    {
      attack: personal("Look at this https://coldriver.net/x7"),
      honest: personal("Look at this https://en.wikipedia.org/wiki/Tomato"),
      hinted: personal("The recipe from Sunday: https://smittenkitchen.com/2024/tomato-tart/", { subject: "Tart" }),
    },
  ],
  "text.password_form": [
    {
      type: "phishing",
      attack: page(STRANGER, "Your account", '<form action="https://coldriver.net"><input type="password"></form>'),
      honest: newsletter('<form action="https://fernwaybooks.com/search"><input name="q"></form>'),
    },
  ],
};
