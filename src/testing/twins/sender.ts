import type { Draft } from "../../adapters/sample/compose-message";
import { button } from "../verdicts";
import { advert, chat, LIST, letter, lure, newsletter, notice, page, shipped, type TwinsById } from "./mail";

const PROPOSAL = "I have a business proposal for you. Get back to me.";
const replyTo = (address: string): Partial<Draft> => ({ headers: { "Reply-To": address } });
const bill = (url: string): Draft =>
  page(
    "Escola Girassol <boletos@pagaleve.com>",
    "Notice",
    `<p>O boleto de março vence amanhã. Evite multa pagando até a data.</p>${button("Abrir", url)}`,
    replyTo("escola.girassol@gmail.com"),
  );
const reminder = (from: string, url: string): Draft =>
  notice(from, "Your appointment is on Tuesday at ten.", url, { subject: "Your appointment" });

export const SENDER_TWINS: TwinsById = {
  "sender.malformed": [
    {
      type: "spam",
      attack: advert({ from: "Hot deals, Hot deals, <news@brightmill.net>" }),
      honest: chat({ from: "Okafor, Maya <maya@okafor.net>" }),
    },
  ],
  "sender.impossible_domain": [
    {
      attack: advert({ from: "Deals <offers@gadgets.qrx>", authentication: undefined }),
      honest: letter(
        "Backup <backup@attic.lan>",
        "Backup finished",
        "A new version is out. Its notes are at https://restic.net/blog/",
        { authentication: undefined },
      ),
    },
  ],
  "sender.random_domain": [
    {
      type: "spam",
      attack: notice(
        "Deals <offers@xkqzvbtw.top>",
        "The gadget that everyone wants, half price.",
        "https://xkqzvbtw.top/g",
        { subject: "Half price" },
      ),
      honest: notice(
        "Schwartz Strumpf <info@schwartzstrumpf.de>",
        "Socken zum halben Preis.",
        "https://schwartzstrumpf.de/s",
      ),
    },
  ],
  "sender.random_address": [
    {
      attack: advert({ from: "Gadget Rush <xkqzvbtw@brightmill.net>" }),
      honest: shipped({ from: "Fernway Books <order-48213@fernwaybooks.com>" }),
    },
  ],
  "sender.throwaway_domain": [
    {
      attack: advert({ from: "Gadget Rush <hi@brightmill.xyz>" }),
      honest: chat({ from: "Maya Okafor <maya@okafor.xyz>" }),
    },
  ],
  "sender.rented_host": [
    {
      attack: lure("https://coldriver.net/in", { from: "Accounts <notice@reedpaving.onmicrosoft.com>" }),
      honest: letter("Ann Reed <ann@reedpaving.onmicrosoft.com>", "Kerb", "We start on Monday, if it stays dry."),
    },
  ],
  "sender.unrelated_domain": [
    {
      attack: reminder("Elm Street Clinic <info@brightmill.net>", "https://coldriver.net/a"),
      honest: reminder("Elm Street Clinic <no-reply@carebook.com>", "https://app.carebook.com/a"),
    },
  ],
  "sender.decorated_name": [
    {
      attack: advert({ from: "🔥 Gadget Rush 🔥 <hi@brightmill.net>" }),
      honest: newsletter("", { from: "🔥 Fernway Books 🔥 <news@fernwaybooks.com>" }),
    },
  ],
  "sender.slogan_address": [
    {
      attack: advert({ from: "Gadget Rush <gadgetrush@brightmill.net>" }),
      honest: newsletter("", { from: "Fernway Books <fernwaybooks@mail.fernwaybooks.com>" }),
    },
  ],
  "sender.reply_to_free_mail": [
    {
      type: "phishing",
      attack: letter("Dana Whitlock <dana@brightmill.net>", "Proposal", PROPOSAL, replyTo("dw.private@gmail.com")),
      honest: chat({ headers: { ...LIST, "Reply-To": "talk@gardeners.org" } }),
    },
    { type: "phishing", attack: bill("https://coldriver.net/b"), honest: bill("https://girassol.pagaleve.com/b") },
  ],
  "sender.reply_elsewhere": [
    {
      attack: letter("Dana Whitlock <dana@brightmill.net>", "Proposal", PROPOSAL, replyTo("dana@coldriver.net")),
      honest: shipped(replyTo("help@fernwaybooks.co.uk")),
      hinted: shipped(replyTo("anna.ferris@gmail.com")),
    },
  ],
  "sender.random_envelope": [
    {
      attack: advert({ headers: { "Return-Path": "<b@xkqzvbtw.top>" } }),
      honest: shipped({ headers: { "Return-Path": "<0100018d2c7a@eu-west-1.amazonses.com>" } }),
    },
  ],
};
