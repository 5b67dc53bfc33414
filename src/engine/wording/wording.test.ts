import { expect, test } from "bun:test";
import { readWords } from "../text/words";
import { CONCEPTS, type Concept } from "./concepts";
import { LANGUAGES } from "./languages";
import { international } from "./languages/international";
import { Wording } from "./wording";

const read = (text: string) => new Wording(readWords(text));
const ENGLISH = "Tom said that he will bring the book with him, and it is vol 2 of the set.";
const SPANISH = "Hola, he cambiado la contraseña de su cuenta y el acceso está bloqueado.";

test("a term counts only in its own language", () => {
  expect(read(ENGLISH).has("firstPerson")).toBe(false);
  expect(read(ENGLISH).has("full")).toBe(false);
  expect(read(SPANISH).find("firstPerson")).toBe("“he”");
  expect(read("Uw postvak is vol en wordt niet meer gebruikt.").find("full")).toBe("“vol”");
  expect(read("Il libro ed il quaderno sono per la tua scuola.").has("ailment")).toBe(false);
});

test("a text in two languages gets both, however much there is of one", () => {
  const wording = read(`${SPANISH} ${`${ENGLISH} Your parcel is here. `.repeat(50)}`);
  expect(wording.find("password")).toBe("“contraseña”");
  expect(wording.find("parcel")).toBe("“parcel”");
});

test("a short text that shows no language gets all, and a long one only names and loanwords", () => {
  expect(read("Konto gesperrt").near("account", "suspend")).toBe("“Konto gesperrt”");
  const finnish = read(`${"kiitos viestistäsi ystävä ".repeat(40)} vol bitcoin`);
  expect([finnish.has("full"), finnish.has("coin")]).toEqual([false, true]);
});

test("names and other scripts count in any text", () => {
  const wording = read(`${SPANISH} WhatsApp パスワード`);
  expect(wording.has("messenger")).toBe(true);
  expect(wording.quotes("password")).toContain("“パスワード”");
});

test.each([
  [ENGLISH, "en"],
  [SPANISH, "es"],
  ["Wir haben Ihre Bestellung erhalten und sind dabei.", "de"],
  ["Nous avons reçu votre commande et vous remercions.", "fr"],
  ["Olá, o seu pedido não foi pago.", "pt"],
  ["アカウントの確認をお願いします", "ja"],
  ["请验证您的账户", "zh"],
  ["Подтвердите ваш аккаунт", "ru"],
  ["Konto gesperrt", ""],
  ["", ""],
])("the main language of %p is %p", (text, code) => {
  expect(read(text).language).toBe(code);
});

test.each<[string, Concept]>([
  ["pay.ment method", "paymentMethod"],
  ["acc_ount", "account"],
  ["ver-ify", "verify"],
  ["pass*word", "password"],
  ["gift ca.rd", "giftCard"],
  ["v.e.r.i.f.y", "verify"],
])("%p is found, and reported once as broken", (term, concept) => {
  const wording = read(`This is the ${term} for you, and that ${term} too.`);
  expect(wording.find(concept)).toBe(`“${term}”`);
  expect(wording.broken).toEqual([`“${term}”`]);
});

test.each([
  "your e-mail account, e-mail me",
  "log-in or sign-in to auto-renew, then re-enter and re-confirm it",
  "we'll see",
  "please ver-\nify it",
  "your account.Please call",
  "the help-desk and the pay-check",
  "see https://web.mail.example.com/pass_word",
  "Ihre Bank-Verbindung und das Kunden.Konto",
])("%p is no broken word", (text) => {
  expect(read(text).broken).toEqual([]);
});

test.each(["en", "de", "fr", "es", "pt", "nl", "it", "ja"])("%s has terms for every concept", (code) => {
  const terms = LANGUAGES.find((language) => language.code === code)?.terms ?? {};
  const missing = (Object.keys(CONCEPTS) as Concept[]).filter((concept) => !terms[concept]);
  // Brands and coins are names, which no language need repeat.
  expect(missing.filter((concept) => !(["baitBrand", "coin"].includes(concept) && international[concept]))).toEqual([]);
});
