// What is fuzzed. Each target damages one layer and keeps the layers around it sound, so that the damage gets through.
import { strict as assert } from "node:assert";
import { unzipSync } from "fflate";
import { MailFileError, splitMailFile } from "../../adapters/mail-files";
import { composeMessage, type Draft } from "../../adapters/sample/compose-message";
import { Verdict } from "../../contracts/verdict";
import { analyse } from "../../engine/analyse";
import { DEFAULT_LIMITS } from "../../engine/analysis";
import { Allowance } from "../../engine/attachments/allowance";
import { scanPdfObjects } from "../../engine/attachments/pdf-objects";
import { readCorrespondents } from "../../engine/read-headers";
import { pdfOf, signedOf, tnefBodyOf, zipOf } from "../../testing/files";
import { ATTACKS, HINTING_FILES, HONEST_FILES, LINK_CARRIERS } from "../../testing/files-catalogue";
import { HIDING_MARKUP, SHOWING_MARKUP } from "../../testing/markup";
import { mutate, pick, type Random, seededRandom } from "./mutate";

export interface FuzzCase {
  target: string;
  input: Uint8Array;
  /** Throws if the input breaks a promise. */
  run(): Promise<void>;
}

const FILES = [...ATTACKS.flatMap(({ files }) => files), ...HONEST_FILES, ...HINTING_FILES, ...LINK_CARRIERS];
const isPdf = (name: string): boolean => name.endsWith(".pdf");
/**
 * PDF.js takes quadratic time over long runs of broken syntax, and the time limit is what stops it. The "pdf-objects"
 * target gives long runs to this project's own PDF reader alone.
 */
const PDF_REPEAT = 2000;
const PDF_FILES = FILES.filter(([name]) => isPdf(name));
const OFFICE_FILES = FILES.filter(([name]) => /\.doc[xm]$/.test(name));
const LINKS = [
  "https://user:pw@login.bank.example:8443/a?next=https%3A%2F%2Fb.test%2F#alex@home.example",
  "https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fxn--pypal-4ve.com%2F&data=1",
  "https://urldefense.com/v3/__https://a.test/*b__;Iw!!a$",
  "https://urldefense.proofpoint.com/v2/url?u=https-3A__a.test_b&d=1",
  "https://eu-west-1.protection.sophos.com?d=a.test&u=aHR0cHM6Ly9hLnRlc3Qv",
  "https://url.uk.m.mimecastprotect.com/s/Qk3T?domain=a.test",
  "https://protect.checkpoint.com/v2/r01/___https://a.test/b___.YzJ1",
  "https://links.uk.defend.egress.com/Warning?Base64Url=eNrLKCkpKLbS10_UK0ktLtEHACq-BUQ&@OriginalLink=a.test",
  "https://gate.example/fmlurlsvc/?url=https://secure-web.cisco.com/1a/https%253A%252F%252Fa.test",
  "https://www.google.com/url?q=http://0x7f.1/",
  "https://www.bing.com/ck/a?u=a1aHR0cHM6Ly9hLnRlc3Qv",
];
const HEADERS = {
  "Authentication-Results":
    'mx.example; dkim=pass (ok) header.d=a.example header.b="x"; spf=fail smtp.mailfrom=b@c.example; dmarc=fail (p=REJECT) header.from=a.example',
  "ARC-Authentication-Results": "i=1; mx.example; dmarc=pass header.from=a.example",
  "Received-SPF": "pass (mx.example: domain of a.example) client-ip=192.0.2.1;",
  Received: "from a.example (a.example [192.0.2.1]) by mx.example; Thu, 15 Jan 2026 09:30:00 +0000",
  "DKIM-Signature": "v=1; d=a.example; s=a; b=x",
  From: '"PayPal (Support)" <service@paypa1.example>',
  To: "Team: alex@home.example, =?iso-8859-1?Q?J=F6rg?= <j@home.example>;",
  "Reply-To": "other@gmail.com",
  "Return-Path": "<SRS0=a=b=a.example=c@forward.example>",
  "List-Post": "<mailto:list@lists.example>",
  "List-Unsubscribe": "<https://a.example/u>",
  Subject: "=?utf-8?B?UmU6IFlvdXI=?= a c c o u n t",
};
const TEXT = `Your account is locked. Verify your password at ${LINKS[0]} or call +1 (800) 555-0100 about $499.00.\n> Grüße アカウント`;
const html = (link: string): string =>
  `<html><head><style>.a{display:none}</style></head><body bgcolor="#fff"><p class="a" style="font-size:0;color:rgb(1,2,3)">x&nbsp;&#65;</p><!-- c --><a href="${link}">www.bank.example</a><img src="data:image/png;base64,AAAA" alt="b"><form action="${link}"><input type="password"></form>${TEXT}</body></html>`;
const DRAFT: Draft = {
  from: HEADERS.From,
  subject: "Notice",
  headers: HEADERS,
  text: TEXT,
  html: html(LINKS[1] ?? ""),
};
const NESTED = `Content-Type: multipart/mixed; boundary*0="a"; boundary*1*=%62\n\n--ab\nContent-Type: text/html; charset=shift_jis\nContent-Transfer-Encoding: quoted-printable\n\n<b>=82=A0=\n</b>\n--ab\nContent-Type: message/rfc822\n\nFrom: a@b.example\nContent-Type: multipart/digest; boundary=c\n\n--c\n\nSubject: x\n\nHello\n--c--\n--ab--\n`;
const UUENCODED = "Subject: x\n\nbegin 644 a.exe\n#35H`\n`\nend\n";
const RTF =
  "{\\rtf1\\ansicpg1252\\fromhtml1{\\fonttbl{\\f0 A;}}{\\*\\htmltag8 <b>}\\htmlrtf x\\htmlrtf0 \\'e4\\u228?\\par}";
const MBOX = `\ufeff${"From a@b.example Thu Jan 15 09:30:00 2026\nFrom: a@b.example\n\n>From here\n\n".repeat(3)}`;

const text = (random: Random, seed: string): string => mutate(random, seed).toString();
const messageWith = (changes: Partial<Draft>): Uint8Array => composeMessage({ ...DRAFT, ...changes });
const attaching = (name: string, content: Uint8Array): Uint8Array => messageWith({ attachments: [{ name, content }] });

function officeFile(random: Random): Uint8Array {
  const [name, content] = pick(random, OFFICE_FILES);
  const parts = unzipSync(Buffer.from(content));
  const [path, part] = pick(random, Object.entries(parts));
  return attaching(name, zipOf({ ...parts, [path]: mutate(random, part) }));
}

const MESSAGE_TARGETS: Record<string, (random: Random) => Uint8Array> = {
  mime: (random) => mutate(random, pick(random, [NESTED, UUENCODED, attaching("a.txt", Buffer.from(TEXT))])),
  smime: (random) => attaching("smime.p7m", mutate(random, signedOf(NESTED, random(2) === 0))),
  rtf: (random) => attaching("winmail.dat", tnefBodyOf("rtf", text(random, RTF))),
  css: (random) => messageWith({ html: text(random, pick(random, [...HIDING_MARKUP, ...SHOWING_MARKUP])) }),
  headers(random) {
    const [name, value] = pick(random, Object.entries(HEADERS));
    return messageWith({ headers: { ...HEADERS, [name]: text(random, value).replace(/[\r\n]+/g, "\r\n ") } });
  },
  html: (random) => messageWith({ html: text(random, html(pick(random, LINKS))) }),
  links: (random) => messageWith({ html: html(text(random, pick(random, LINKS))) }),
  wording: (random) => messageWith({ text: text(random, TEXT), html: undefined }),
  names(random) {
    const [name, content] = pick(random, FILES);
    return attaching(text(random, name), Buffer.from(content));
  },
  files(random) {
    const [name, content] = pick(random, FILES);
    return attaching(name, mutate(random, content, isPdf(name) ? PDF_REPEAT : undefined));
  },
  office: officeFile,
  drawing(random) {
    const drawing = `q 4 0 0 4 20 50 cm 0.5 g ${"1 2 1 1 re 3 4 m 5 6 7 8 9 9 c f ".repeat(40)} Q`;
    return attaching("a.pdf", pdfOf({ drawing: mutate(random, drawing, PDF_REPEAT).toString() }));
  },
};

async function judge(message: Uint8Array): Promise<void> {
  const { verdict } = await analyse(message);
  const { score, threatLevel, threatType } = Verdict.parse(verdict);
  assert(score >= 0 && score <= 1, `The score is ${score}.`);
  assert.equal(threatLevel === null, threatType === null, "A threat has both a level and a type.");
  await readCorrespondents(message);
}

async function split(file: Uint8Array): Promise<void> {
  try {
    assert((await splitMailFile("fuzz", file)).length > 0, "A file yields a message or an error.");
  } catch (error) {
    if (!(error instanceof MailFileError)) throw error;
  }
}

export const TARGETS = [...Object.keys(MESSAGE_TARGETS), "mbox", "pdf-objects"];

/** The same seed, number and target always give the same case. */
export function fuzzCase(seed: number, caseNumber: number, only?: string): FuzzCase {
  const random = seededRandom(seed, caseNumber);
  // Most of the parsers are behind "files".
  const drawn = pick(random, [...TARGETS, "files", "files", "files"]);
  const target = only ?? drawn;
  if (target === "pdf-objects") {
    const pdf = mutate(random, pick(random, PDF_FILES)[1]);
    return {
      target,
      input: pdf,
      run: async () => void scanPdfObjects(pdf, new Allowance(DEFAULT_LIMITS.archiveBytes)),
    };
  }
  const makeMessage = MESSAGE_TARGETS[target];
  const input = makeMessage?.(random) ?? mutate(random, Buffer.from(MBOX, random(4) ? "utf8" : "utf16le"));
  return { target, input, run: () => (makeMessage ? judge(input) : split(input)) };
}
