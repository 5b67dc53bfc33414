import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { adjustVerdict } from "../adjust";
import { resemblance } from "../domains/lookalike";
import { hostOfAddress, siteOf } from "../domains/site";
import { adviseFromKnowledge } from "./advise";
import { likenessKeys, personKey } from "./history";
import { indexLessons, lessonFrom } from "./lessons";

const NOTHING = { sent: 0, authenticated: 0, unverified: 0, flagged: 0, days: 0 };
const CONTACT = { ...NOTHING, sent: 4, authenticated: 9, days: 200 };
const HISTORY = [
  { identity: "maria@kellerbau.example", name: "Maria Keller", ...CONTACT },
  { identity: "kellerbau.example", ...CONTACT },
  { identity: "schmidt.example", ...CONTACT },
  { identity: "info@schmidt.example", ...CONTACT },
  { identity: "tom.berg@gmail.com", name: "Tom Berg", ...CONTACT },
  { identity: "printer@kellerbau.example", ...NOTHING, unverified: 12 },
  { identity: "burst@opener.example", ...NOTHING, authenticated: 20, days: 1 },
  { identity: "deals@mixed.example", ...NOTHING, sent: 1, authenticated: 4, flagged: 30, days: 90 },
  { identity: "notifications@github.com", name: "Ann Lee", ...NOTHING, authenticated: 50, days: 90 },
  { identity: "holzwerkstat.example", ...NOTHING, sent: 1 },
];
const known = {
  of: (identity) => HISTORY.find((one) => one.identity === identity),
  named: (key) => HISTORY.filter(({ name }) => name && personKey(name) === key).map(({ identity }) => identity),
  hasSent: (messageId) => messageId === "<sent@home.example>",
  alike: (keys) =>
    HISTORY.filter(
      ({ identity }) => !identity.includes("@") && likenessKeys(identity).some((key, side) => key === keys[side]),
    ).map(({ identity }) => identity),
};

function mail(from, { score = 0.02, findings = [], type = "phishing", ...changes } = {}) {
  const [, senderName = "", senderEmail = from] = from.match(/(.*) <(.*)>/) ?? [];
  const threat = score >= 0.5 ? { threatLevel: "high", threatType: type } : { threatLevel: null, threatType: null };
  return {
    ...{ senderName, senderEmail, senderDomain: siteOf(hostOfAddress(senderEmail)), subject: "Hello" },
    ...{ authentication: "pass", isRelayed: false, linkHosts: [], similarityHash: null },
    engineVerdict: { score, ...threat, signals: findings.map((id) => ({ id, evidence: id })), advice: [] },
    ...changes,
  };
}

const judged = (message, ...lessons) =>
  adjustVerdict(message.engineVerdict, adviseFromKnowledge(message, known, indexLessons(lessons)));
const isFlagged = (message, ...lessons) => judged(message, ...lessons).threatLevel !== null;
const leadingSignal = (message) => isFlagged(message) && judged(message).signals[0].id;
const ASKS_A_FAVOUR = { findings: ["wording.opening_gambit"] };
/** Far worse than everyday mail, so that a small push would flag it. */
const BORDERLINE = { score: 0.29 };

describe("a known person's name", () => {
  test.each(["Maria Keller", "Keller, Maria", "Мaria Keller (CEO)"])(
    "%s, asking from a new address, is flagged",
    (name) => {
      expect(leadingSignal(mail(`${name} <office8841@gmail.com>`, ASKS_A_FAVOUR))).toBe("known.impersonated_contact");
    },
  );

  test.each([
    ["a subject that asks for money", { subject: "Überweisung heute" }],
    ["wording that the engine doubts", { score: 0.4 }],
  ])("with %s is flagged", (_, doubt) => expect(isFlagged(mail("Tom Berg <tb@gmx.de>", doubt))).toBe(true));

  test.each([
    ["a namesake", mail("Maria Keller <mk@dentist.example>", BORDERLINE)],
    ["a friend's second address", mail("Tom Berg <skifan77@gmx.de>", BORDERLINE)],
    ["a company's other country domain", mail("Maria Keller <maria@kellerbau.at>", BORDERLINE)],
    ["a colleague's other address", mail("Maria Keller <m.keller@kellerbau.example>", ASKS_A_FAVOUR)],
    ["a file share's notice", mail("Maria Keller (via Google Drive) <drive-shares-noreply@google.com>", ASKS_A_FAVOUR)],
    ["a forge's notice", mail("Tom Berg <notifications@github.com>", ASKS_A_FAVOUR)],
    ["a list post", mail("Tom Berg <dev@lists.example>", { ...ASKS_A_FAVOUR, isRelayed: true })],
    ["someone known only from notices", mail("Ann Lee <ann@gmail.com>", ASKS_A_FAVOUR)],
    ["a first name alone", mail("Maria <m1990@gmail.com>", ASKS_A_FAVOUR)],
  ])("%s is not", (_, message) => expect(isFlagged(message)).toBe(false));
});

describe("a near-copy of a known domain", () => {
  test.each(["accounts@kel1erbau.example", "accounts@kellerbua.example", "maria@keller-bau.example"])(
    "%s is flagged, however harmless it reads",
    (from) => expect(leadingSignal(mail(from, { score: 0.0001 }))).toBe("known.lookalike_domain"),
  );

  test.each([
    ["another ending", "info@kellerbau.co.uk"],
    ["a short name that is one letter off", "info@schmitt.example"],
    ["a free-mail domain", "tom.berg@ymail.com"],
    ["the firm whose address the user once mistyped", "info@holzwerkstatt.example"],
  ])("%s is not", (_, from) => expect(isFlagged(mail(from, BORDERLINE))).toBe(false));

  test("every one-letter slip shares a key with its original, so the index finds it", () => {
    const slip = fc.tuple(fc.stringMatching(/^[a-hj-lo-qs-u]{7,14}$/), fc.nat(), fc.constantFrom("", "x", "xy"));
    const sharesKey = ([label, place, letters]) => {
      const at = place % label.length;
      const [site, original] = [`${label.slice(0, at)}${letters}${label.slice(at + 1)}.com`, `${label}.com`];
      fc.pre(resemblance(site, original) !== null);
      return likenessKeys(site).some((key, side) => key === likenessKeys(original)[side]);
    };
    fc.assert(fc.property(slip, sharesKey), { seed: 4 });
  });
});

describe("a known sender who fails authentication", () => {
  test("is flagged", () => {
    expect(leadingSignal(mail("maria@kellerbau.example", { authentication: "fail" }))).toBe(
      "known.authentication_lost",
    );
  });

  test.each([
    ["mail through a forwarder", mail("maria@kellerbau.example", { authentication: "fail", isRelayed: true })],
    ["mail that nobody checked", mail("maria@kellerbau.example", { ...BORDERLINE, authentication: "unknown" })],
    ["a printer that never passed", mail("printer@kellerbau.example", { ...BORDERLINE, authentication: "fail" })],
  ])("%s is not", (_, message) => expect(isFlagged(message)).toBe(false));
});

describe("the benefit of the doubt", () => {
  const doubtful = { score: 0.8 };
  test("goes to an authenticated regular", () =>
    expect(isFlagged(mail("maria@kellerbau.example", doubtful))).toBe(false));

  test.each([
    ["malware", mail("maria@kellerbau.example", { ...doubtful, type: "malware", findings: ["attachment.program"] })],
    ["unauthenticated mail", mail("maria@kellerbau.example", { ...doubtful, authentication: "unknown" })],
    ["another address at a free-mail domain", mail("eve@gmail.com", doubtful)],
    ["a sender of one day's standing", mail("burst@opener.example", doubtful)],
    ["a sender who is mostly flagged", mail("deals@mixed.example", doubtful)],
  ])("does not go to %s", (_, message) => expect(judged(message).score).toBeGreaterThanOrEqual(0.8));

  test("ends when the sender is reported, but not when a forgery of them is", () => {
    const report = (authentication) => lessonFrom(mail("maria@kellerbau.example", { authentication }), "unwanted");
    expect(judged(mail("maria@kellerbau.example", doubtful), report("pass")).score).toBeGreaterThan(0.8);
    expect(isFlagged(mail("maria@kellerbau.example", doubtful), report("fail"))).toBe(false);
  });
});

describe("a message marked as safe", () => {
  const alarm = { score: 0.999, findings: ["link.shortener"] };
  const safe = lessonFrom(mail("news@club.example", alarm), "safe");

  test("clears the same mistake next time", () =>
    expect(isFlagged(mail("news@club.example", alarm), safe)).toBe(false));

  test.each([
    ["a forgery of its sender", mail("news@club.example", { ...alarm, authentication: "fail" })],
    ["an unproven copy", mail("news@club.example", { ...alarm, authentication: "unknown" })],
    ["a new trick from its sender", mail("news@club.example", { ...alarm, findings: ["text.password_form"] })],
    ["malware from its sender", mail("news@club.example", { ...alarm, type: "malware" })],
  ])("does not clear %s", (_, message) => expect(isFlagged(message, safe)).toBe(true));

  test("from an unproven sender clears only mail with the same links", () => {
    const notice = (host) => mail("nas@home.example", { ...alarm, authentication: "unknown", linkHosts: [host] });
    const lesson = lessonFrom(notice("vendor.example"), "safe");
    expect([isFlagged(notice("vendor.example"), lesson), isFlagged(notice("evil.example"), lesson)]).toEqual([
      false,
      true,
    ]);
  });

  test("excuses a device that always fails authentication, but no proven forgery", () => {
    const scan = mail("scanner@home.example", { ...alarm, authentication: "fail" });
    const forgery = { ...scan, engineVerdict: { ...scan.engineVerdict, threatLevel: "critical" } };
    expect([scan, forgery].map((message) => isFlagged(message, lessonFrom(message, "safe")))).toEqual([false, true]);
  });

  test("gives way to a later report", () => {
    expect(isFlagged(mail("news@club.example"), lessonFrom(mail("news@club.example"), "unwanted"), safe)).toBe(true);
  });
});

describe("a reported message", () => {
  const linkHosts = ["go.prizes.example", "www.facebook.com", "kellerbau.example"];
  const reported = (from) => lessonFrom(mail(from, { linkHosts, similarityHash: "00000000ffffffff" }), "unwanted");

  test.each([
    ["its sender", mail("win@prizes.example", { score: 0.001 })],
    ["its domain", mail("other@prizes.example")],
    ["its link", mail("new@fresh.example", { linkHosts: ["prizes.example"] })],
    ["its wording", mail("new@fresh.example", { similarityHash: "00000007fffffff0" })],
  ])("counts against %s", (_, message) => expect(isFlagged(message, reported("win@prizes.example"))).toBe(true));

  test.each([
    ["its free-mail domain", "x1@gmail.com", mail("ann@gmail.com", BORDERLINE)],
    ["the next notice of a platform", "service@paypal.com", mail("service@paypal.com")],
    [
      "the popular and the known sites it links to",
      "a@b.example",
      mail("c@d.example", { ...BORDERLINE, linkHosts: linkHosts.slice(1) }),
    ],
    [
      "the real notice that it copied",
      "a@b.example",
      mail("service@paypal.com", { ...BORDERLINE, similarityHash: "00000000ffffffff" }),
    ],
  ])("does not condemn %s", (_, from, message) => expect(isFlagged(message, reported(from))).toBe(false));
});

test("a post that is reported counts against its writer, and not against the group that it came through", () => {
  const post = (firstSender) => {
    const one = mail("info@joinery.example", { ...BORDERLINE, isRelayed: true });
    return { ...one, engineVerdict: { ...one.engineVerdict, isSharedAddress: true, firstSender } };
  };
  const lesson = lessonFrom(post("win@prizes.example"), "unwanted");
  const later = [post("win@prizes.example"), post("ann@client.example"), mail("boss@joinery.example", BORDERLINE)];
  expect(later.map((message) => isFlagged(message, lesson))).toEqual([true, false, false]);
});

test("a safe lesson from an older model still covers the mail that a newer one dislikes", () => {
  const lesson = lessonFrom(mail("news@club.example", { score: 0.999, findings: ["link.shortener"] }), "safe");
  const later = mail("news@club.example", { score: 0.9999, findings: ["link.shortener", "sender.unwanted_address"] });
  expect(isFlagged(later, lesson)).toBe(false);
});

describe("a loose likeness", () => {
  const taught = (verdict, count, changes) =>
    Array.from({ length: count }, (_, at) => lessonFrom(mail(`a@sender${at}.example`, changes), verdict));
  const BIKES = { subject: "[info] Electric bikes from our warehouse" };
  const MARKED = { findings: ["subject.fake_reply"] };

  test("a reported subject tips a doubtful stranger, and neither clean mail nor a contact", () => {
    const later = (from, score) =>
      isFlagged(mail(from, { score, subject: "Your electric bike" }), ...taught("unwanted", 1, BIKES));
    expect([later("x@new.example", 0.2), later("x@new.example", 0.02), later("maria@kellerbau.example", 0.2)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("a list's tag is no topic", () => {
    const lessons = taught("unwanted", 1, { subject: "[garden club talk] Cheap pills" });
    expect(
      isFlagged(mail("x@new.example", { ...BORDERLINE, subject: "[garden club talk] Tomatoes" }), ...lessons),
    ).toBe(false);
  });

  test("a finding counts for more after several reports, and not after one", () => {
    const later = mail("x@new.example", { ...BORDERLINE, ...MARKED });
    expect([1, 4].map((count) => isFlagged(later, ...taught("unwanted", count, MARKED)))).toEqual([false, true]);
  });

  test("a finding counts for less after false alarms, but no number of them clears a plain threat", () => {
    const lessons = taught("safe", 50, MARKED);
    expect([0.7, 0.95].map((score) => isFlagged(mail("x@new.example", { score, ...MARKED }), ...lessons))).toEqual([
      false,
      true,
    ]);
  });
});
