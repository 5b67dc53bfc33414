// Model-written questions for ARIA's built-in mode, asked of the sample mailbox: one or two of each kind. ARIA was
// tuned on them, so they guard against a regression and measure nothing.
import type { DashboardStats } from "../contracts/analytics";
import type { Threat } from "../contracts/threats";
import { DAY } from "../platform/clock";

export interface Truth {
  stats: DashboardStats;
  threats: Threat[];
}

type Expectation = (truth: Truth) => RegExp;

/** A question, or several joined by " > ", and what the last answer contains. */
export type Question = [ask: string, expected: string | RegExp | Expectation];

const isFrom =
  (name: RegExp) =>
  (threat: Threat): boolean =>
    name.test(`${threat.senderName} ${threat.emailSubject}`);
const countOf =
  (isCounted: (threat: Threat) => boolean): Expectation =>
  ({ threats }) =>
    new RegExp(`^[^*]*\\*\\*${threats.filter(isCounted).length} `);
const about =
  (name: RegExp, then = ""): Expectation =>
  ({ threats }) =>
    new RegExp(`^[^(]*\\(/threats/${threats.find(isFrom(name))?.id}\\)[^]*${then}`);
const section = (heading: string): RegExp => new RegExp(`^\\*\\*[^*]*${heading}`);

const all = countOf(() => true);
const score: Expectation = ({ stats }) => new RegExp(`\\*\\*${stats.securityScore}\\*\\*`);
const isOfThisWeek = ({ emailData }: Threat): boolean => Date.parse(emailData.date) > Date.now() - 7 * DAY;
const PASTED = /^Do not trust it. What you pasted/;
const UNKNOWN = /^I don't know/;

export const QUESTIONS: Question[] = [
  ["anything dangerous in my inbox right now?", all],
  ["Is my inbox safe?", /^Not all is well.*critical/],
  ["hi, is everything alright with my emails? my son set this up", /^Not all is well/],
  [
    "How many phishing emails did I get this week?",
    countOf((one) => one.threatType === "phishing" && isOfThisWeek(one)),
  ],
  ["hw many phising emials", countOf(({ threatType }) => threatType === "phishing")],
  ["threats that are not spam", countOf(({ threatType }) => threatType !== "spam")],
  ["any scams from Netflix?", countOf(isFrom(/netflix/i))],
  ["any threats from amazon", /\*\*0 threats\*\* with “amazon”/],
  ["critical ones? > and high? > how many of those are from dhl", countOf(isFrom(/dhl/i))],
  ["scams from dhl > delete them all", /“dhl”[\s\S]*Select all/],
  ["did I get anything from Greenbasket?", /scanned messages\*\* with “greenbasket”[\s\S]*\/messages\?q=greenbasket/],
  ["We were away over Christmas. Did anything dangerous arrive in the last 7 days?", countOf(isOfThisWeek)],
  ["Which of my two mailboxes gets more scams?", /^By mailbox/],
  ["Tomas emailed asking me to buy gift cards. Is it really him?", about(/tomas/i)],
  ["who sends me the most scams", /:\n\n- DHL/],
  ["I'm overwhelmed, where do I begin with all these warnings?", /in this order:\n\n1.*critical/],
  ["why's my score so low", score],
  ["when was my mail last checked", "last checked"],
  ["Has my address been in a data leak?", "Breach Monitoring"],
  ["what did I quarantine today", "0 quarantine actions"],
  ["any release requests?", "0 release requests"],
  ["is auto quarantine on?", "automatic quarantine **off**"],
  ["who have i blocked", "0 rules"],
  ["did anyone ask about an email", "0 questions"],
  ["which identities are protected", "0 protected identities"],
  ["how did last month go", "/monthly-report?month="],

  ["Should I pay the Norton invoice?", about(/norton/i)],
  ["netflx email legit?", about(/netflix/i)],
  ["my mum got an email from apple saying her account is locked, is it a scam??", about(/apple/i)],
  ["i havent clicked anything, is the paypal email safe", about(/paypal/i)],
  ["is the email from larkfield bank ok", /not flagged[\s\S]*no guarantee/],
  ["is the amazon invoice real", /^I find no scanned message with “amazon”/],
  ["any scams from Netflix? > Who sent it?", about(/netflix/i, "It came from")],
  ["where does the link in the netflix email go", about(/netflix/i, "lead to \\*\\*stream-billing")],
  ["is the dhl email fake > who else got it", "other messages**"],
  ["list malware > what is attached to them? > when did the second one arrive", "It arrived on"],
  ["any scams from Netflix? > is it really from paypal", about(/netflix/i, "It came from")],
  ["is this real?", /^Which message do you mean/],

  [
    "Your parcel is held. Pay the £1.99 fee at http://royalmail-redeliver.top/pay within 24 hours. is this real?",
    PASTED,
  ],
  ["www.paypa1-secure.com > where does the link go?", /pasted[\s\S]*It links to/],
  [
    "Hi Alex, are we still on for lunch on Thursday? Let me know what time suits you. Ruth. Is this safe?",
    "**cannot tell**",
  ],

  ["I clicked a link in a dodgy email, what now?", section("If you clicked")],
  ["oops I typed my password into a fake site", section("If you entered")],
  ["my nan gave her card details to someone what do we do", section("If you paid")],
  ["Someone says they filmed me through my webcam and wants bitcoin", section("Blackmail")],
  ["How do I use the product?", section("get started")],
  ["How do I scan my emails?", "Start AI Scan"],
  ["What is the heatmap?", "/security-heatmap"],
  ["What is phishing?", section("What phishing is")],
  ["how do I remove a mailbox", section("remove a mailbox")],
  ["how do I add another email", section("add a mailbox")],
  ["how to stop it scanning one of my accounts for a while", section("pause a mailbox")],
  ["hwo do i conect my outlook", section("Outlook")],
  ["how do i whitelist my accountant", section("allow a sender")],
  ["how do i unblock someone", section("unblock a sender")],
  ["i deleted an email by mistake can i get it back", section("message back")],
  ["will this delete my emails", section("Does a scan change")],
  ["Can bad mail be quarantined automatically? > how do i turn it off", /^\*\*.*utomatic quarantine/],
  ["restore from backup", "inboxmoat restore"],
  ["how do I connect ollama at http://192.168.1.20:11434", section("language model")],
  ["how do i undo a bulk quarantine", section("undo a bulk")],
  ["can my mum check an email without logging in", section("check folder")],
  ["what is the help address for", section("help address")],
  ["what's a digest", section("digest")],
  ["how do warnings work", section("Warnings")],
  ["how do I stop people pretending to be our CEO", section("Protect a name")],
  ["how do i block a domain for everyone", section("Server-wide")],
  ["can i add mailboxes in the config file", "[[mailboxes]]"],
  ["how do i enable spamd", section("spamd")],
  ["how do I use inboxmoat filter with procmail", section("filter command")],

  ["how many threats with pdf attachments", UNKNOWN],
  ["how many threats did my mum get", UNKNOWN],
  ["how many unread emails do i have", UNKNOWN],
  ["What's the weather in Lisbon tomorrow?", UNKNOWN],
  ["how do i change the font size", UNKNOWN],
];
