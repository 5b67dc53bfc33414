// The one page that a mailbox's owner ever sees. It has no script and loads nothing, so it works in a mail app's own
// browser, and a proxy can publish its path alone.

import { DEFAULT_LANGUAGE, Language } from "../../contracts/languages";
import { type Say, wordingIn } from "../notes/wording";
import { explain, naming } from "../notes/wording/phrases";
import type { LinkStep } from "./releases";

const STYLE = `
:root { color-scheme: light dark; font: 1.25rem/1.5 system-ui, sans-serif }
body { margin: 0; padding: 8vh 1rem 2rem; background: light-dark(#f4f6f9, #10141b); color: light-dark(#151a22, #eef2f7) }
main { max-width: 28rem; margin: auto; overflow-wrap: anywhere }
small { font-weight: 600; letter-spacing: .04em; color: light-dark(#4a5565, #aab4c3) }
h1 { margin: .3rem 0 1rem; font-size: 1.5rem; line-height: 1.25 }
blockquote { margin: 0; padding: .8rem 1rem; border: 1px solid light-dark(#c9d1dc, #39424f); border-radius: .5rem; background: light-dark(#fff, #1a202a) }
strong { color: light-dark(#a31515, #ff9d94) }
button { width: 100%; margin-top: .5rem; padding: .8rem 1rem; border: 0; border-radius: .5rem; font: inherit; font-weight: 600; background: #0b57d0; color: #fff; cursor: pointer }
button:focus-visible { outline: 3px solid CanvasText; outline-offset: 3px }`;

const POLICY = [
  "default-src 'none'",
  `style-src 'sha256-${Bun.CryptoHasher.hash("sha256", STYLE, "base64")}'`,
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

const STATUSES: Partial<Record<LinkStep["step"], number>> = { unknown: 404, spent: 410, failed: 503 };

const tag = (name: string, text: string): string => `<${name}>${Bun.escapeHTML(text)}</${name}>`;

/** For a link that names no mailbox. */
function browserLanguage(accepted: string): Language {
  const wanted = accepted.split(",").map((range) => range.trim().slice(0, 2).toLowerCase());
  return wanted.flatMap((code) => Language.safeParse(code).data ?? [])[0] ?? DEFAULT_LANGUAGE;
}

function contentOf(say: Say, shown: LinkStep): string[] {
  if (shown.step === "unknown" || shown.step === "spent") return [tag("p", say("release.spent.text"))];
  const { step, threat, isRisky } = shown;
  const named = naming(say, threat);
  const about = [tag("blockquote", say("digest.entry", named))];
  const text = tag("p", say(`release.${step}.text`, named));
  if (step !== "offer") return [...about, text];
  const { pretence } = explain(say, { threatType: threat.type, signals: threat.signals });
  return [
    ...about,
    isRisky ? `<p>${tag("strong", pretence)}</p>` : tag("p", pretence),
    text,
    `<form method="post">${tag("button", say(isRisky ? "release.button.ask" : "release.button"))}</form>`,
  ];
}

export async function releasePage(shown: LinkStep, acceptLanguage = ""): Promise<Response> {
  const language = shown.step === "unknown" ? browserLanguage(acceptLanguage) : shown.account.language;
  const say = await wordingIn(language);
  const title = say(`release.${shown.step === "unknown" ? "spent" : shown.step}.title`);
  const html = `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<meta name="format-detection" content="telephone=no">
${tag("title", title)}
<style>${STYLE}</style>
<main><small>Inboxmoat</small>${tag("h1", title)}${contentOf(say, shown).join("")}</main>
</html>`;
  const headers = { "content-type": "text/html; charset=utf-8", "content-security-policy": POLICY };
  return new Response(html, { status: STATUSES[shown.step] ?? 200, headers });
}
