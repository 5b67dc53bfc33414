import { expect, test } from "bun:test";
import { exchangePlaceholder } from "../testing/exchange-placeholder";
import { analyse } from "./analyse";
import { isExchangePlaceholder, PLACEHOLDER_REASON } from "./exchange-placeholder";

const PLACEHOLDER = exchangePlaceholder(7, "Renew at https://signin-4471.pages.dev/in");

test.each([
  ["as Microsoft 365 writes it", PLACEHOLDER],
  ["from an older Exchange", PLACEHOLDER.replace("Exchange Server", "Exchange Server 2010")],
  ["in another language", PLACEHOLDER.replace(/Retrieval.*/, "=?utf-8?Q?Abruf_=C3=BCber_IMAP4_fehlgeschlagen:?=")],
  ["saved by an editor", `\ufeff${PLACEHOLDER.replaceAll("\r\n", "\n")}`],
])("a placeholder %s is no threat, and is not called scanned", async (_name, text) => {
  expect(await analyse(Buffer.from(text))).toMatchObject({
    verdict: { threatLevel: null, signals: [] },
    linkHosts: [],
    error: PLACEHOLDER_REASON,
  });
});

test.each([
  ["was delivered", `Received: from mail.brightmill.net by mx.example.org\r\n${PLACEHOLDER}`],
  ["has an address", PLACEHOLDER.replace("Exchange Server", "Exchange Server <admin@brightmill.net>")],
  ["is HTML", PLACEHOLDER.replace("text/plain", "text/html")],
])("mail that copies a placeholder but %s is judged like any other", async (_name, text) => {
  expect(isExchangePlaceholder(Buffer.from(text))).toBe(false);
  expect(await analyse(Buffer.from(text))).toMatchObject({ linkHosts: ["signin-4471.pages.dev"], error: null });
});
