// Reduces a question and the manual to the same terms, so that everyday words find the manual's.
import { FILLER, wordSet } from "../words";

const EMPTY = wordSet(`able actual after always anymore away before best between certain come comes completely day each
  easily easy example exist explain feature find first gave goes guide happen happened happens how instead instructions keep
  keeps kept longer lot make many mean meaning means more much must no one only option own particular per properly put
  same says shall should show shows simple simply specific steps such support supported supports take than though
  through try trying turn understand use used uses using via way when while whole work working works`);

/** The first word of each line stands for the rest. */
const SYNONYMS = `email message
  mailbox inbox
  add connect hook attach integrate register
  remove delete erase disconnect unlink detach wipe purge bin tidy
  change edit modify adjust switch alter rename
  enable activate setup
  disable deactivate
  pause suspend snooze
  restore recover retrieve unquarantine undelete
  undo revert reverse rollback
  twofactor 2fa mfa totp otp
  signin login logon
  alert notify notification notified ping
  malware virus viruses trojan infected spyware
  spam junk
  fake bogus dodgy fraudulent suspicious shady sketchy fishy
  real genuine legit legitimate authentic honest normal
  scam fraud scammer fraudster
  breach leak pwned darkweb
  hacked compromised hijacked
  block blacklist blocklist ban denylist
  allow whitelist allowlist
  score rating grade
  automatic automatically auto
  store retain save
  upgrade update
  invite invitation
  enter type
  mistake wrong wrongly incorrectly mistakenly accident accidentally
  outlook hotmail
  365 office365 o365 m365
  proton protonmail
  howoften frequency frequently
  pay paid payment
  forgot forgotten forget remember
  lost lose
  send sent
  config configuration configure
  install installation deploy
  private privacy
  openai chatgpt gpt
  spot recognise recognize identify
  phone mobile iphone android smartphone tablet ipad
  parcel package
  computed calculated determined
  model llm
  parents mum dad mother father grandma grandpa granny gran nan grandmother grandfather grandparents mums dads elderly
  family wife husband partner spouse son daughter kids brother sister wifes husbands relative
  boss ceo manager director bosses
  staff employee colleague coworker
  everyone everybody
  sample demo
  memory ram
  certificate cert
  database db
  link url
  cli terminal shell commandline
  bulk batch mass
  impersonation impersonate impersonating pretend pose posing
  colour color
  licence license
  not cant wont doesnt dont isnt didnt wasnt arent never unable
  refuse reject decline
  view display
  hibp haveibeenpwned
  warning warn
  variable var
  environment env
  documentation docs
  folder directory dir
  arrive coming receive
  sender person accountant landlord solicitor`;

/** Phrases that are one term. */
const PHRASES: [RegExp, string][] = [
  [/\b(?:turn|switch|shut)\w* ((?:\S+ ){0,4}?)off\b/g, "disable $1"],
  [/\b(?:turn|switch)\w* ((?:\S+ ){0,4}?)on\b/g, "enable $1"],
  [/\bset(?:ting)? ((?:it|this|that) )?up\b/g, "enable"],
  [/\bget(?:ting)? rid of\b/g, "remove"],
  [/\btake ((?:\S+ ){0,6}?)off\b/g, "remove $1"],
  [/\b(?:get|bring|put|have|want|need) ((?:(?!money)\S+ ){0,5}?)back\b/g, "restore $1"],
  [/\blink (my|an?|another)\b/g, "add"],
  [/\bhow (often|long)\b/g, "how$1"],
  [/\b(by|on) (itself|it is own|their own|themselves)\b|\bwithout (me|my) (having to )?\w+( anything)?/g, "automatic"],
  [
    /\b(bad|nasty|dangerous|dodgy|flagged) (stuff|ones|things)\b|\b(something|anything) (bad|nasty|dodgy|dangerous)( arrive[sd]?| comes in)?\b|\bbad emails?\b/g,
    "threat",
  ],
  [
    /\b(wont|doesnt|not|cant) (accept|take|like)\w*(?=.* password)|\bpassword (is |was )?(wrong|incorrect|invalid)\b|\b(wrong|incorrect|invalid) password|\bpassword (doesnt|wont|isnt|is not|does not|not) work\w*/g,
    "refuse password",
  ],
  [/\b(normal|usual|regular|ordinary) (?=(\w+ )?password)/g, ""],
  [/\balways (gets?|comes?|goes|go) through\b|\balways (arrives?|reach\w*)\b/g, "allow"],
  [/\b(each|every) (morning|day|evening)\b/g, "daily"],
  [/\b(?<=mailbox |account |says |shows |is |got )disconnected\b/g, "reconnect"],
  [/\b(that |which )?i (dont|no longer|never) (use|need|want)( it)?( any ?more)?$/g, ""],
  [/\b(other people|anyone else|someone else|others)\b(?=.* (see|read))/g, "other users"],
  [/\b(scammed|conned|defrauded|ripped off)\b/g, "defrauded"],
  [/\b(check|look in|look at|cover)\w* (?=(my|the) (?!check )(\w+ )?folders?)/g, "scan "],
  [/\bhow far\b/g, "howlong"],
  [/\bhelp (address|mailbox)\b/g, "helpaddress"],
  [/\b(for good|forever)\b/g, "permanent"],
  [/\b(does|status) gone\b/g, "statusgone"],
  [/\bnever (\S+ ){0,2}(flag|quarantin)\w*/g, "allow"],
  [/\b(never|dont want to) (see|get|hear|receive)\b(?=.* from)/g, "block"],
  [/\b(that |which )?i (added|connected|made|created)\b(?<=\b(remove|delete)\b.*)( by mistake)?/g, ""],
  [/\bapp (specific )?passwords?\b/g, "apppassword"],
  [/\b(dark|light|night) (mode|theme)/g, "theme"],
  [/\bcommand line\b/g, "cli"],
  [/\bsingle signin\b/g, "sso"],
  [/\b(got|gets?|slip\w*|came|made it) (through|past)\b|\b(didnt|not|wasnt) (catch|caught|detect\w*)\b/g, "missed"],
  [/\b(keep|kept|keeps)(?! \w+ing)(?= (\S+ ){0,2}(cop|emails|messages|data|passwords?|logs|records))/g, "store"],
  [/\b(in one go|all together|at the same time)\b/g, "at once"],
  [/\b(all|every) (the |my |our )?(users?|staff)\b|\b(whole|entire) (office|company|server|team)\b/g, "everyone"],
  [
    /\bhow (do i|to) use (it|this|inboxmoat|(this|the) (app|product|thing))$|\bi am new\b|\bnew here\b|\bget(ting)? started\b/g,
    "tutorial",
  ],
  [/\b(this|the) (app|application|program|software|product|tool|service|site)\b/g, "inboxmoat"],
  [/\bemail (account|address)(e?s)?\b/g, "mailbox $1"],
];

function stem(word: string): string {
  if (word.length < 4) return word;
  const singular = word.replace(/ies$/, "y").replace(/([^su])s$/, "$1");
  return singular
    .replace(/ied$/, "y")
    .replace(/^(.{3,}?)(ing|ed|ly)$/, "$1")
    .replace(/(.{3})e$/, "$1")
    .replace(/([^s])\1$/, "$1");
}

const CANONICAL = new Map(
  SYNONYMS.split("\n").flatMap((line) => {
    const stems = line.trim().split(" ").map(stem);
    return stems.map((one) => [one, stems[0] ?? one] as const);
  }),
);

export const SYNONYM_WORDS = [...wordSet(SYNONYMS), ...EMPTY];

const termOf = (word: string): string => CANONICAL.get(stem(word)) ?? stem(word);

const wordsOf = (text: string): string[] =>
  PHRASES.reduce((result, [phrase, term]) => result.replace(phrase, term), text).split(" ");

/** `text` is normalised. */
export const termsOf = (text: string): string[] => [
  ...new Set(
    wordsOf(text)
      .filter((word) => !/^\d{0,2}$/.test(word) && !FILLER.has(word) && !EMPTY.has(word))
      .map(termOf),
  ),
];

/** They lean towards a section, and are too common to choose one. */
export const SLIGHT_TERMS = new Set(termsOf("where why who not inboxmoat email new want without every enable"));

const GRAMMAR = wordSet(
  "; a an are at can do does for how i if in is it me mean my of on so the this to what which your",
);

/** The small words that are no terms, and still tell "my own address" from "the help address". */
export const shadesOf = (text: string): string[] =>
  wordsOf(text)
    .filter((word) => !GRAMMAR.has(word) && (FILLER.has(word) || EMPTY.has(word) || SLIGHT_TERMS.has(termOf(word))))
    .map(termOf);

const DIRECTIONS = [
  "add enable create invite install import",
  "remove disable stop pause cancel uninstall mute revoke",
  "restore undo unblock release",
].map((verbs) => new Set(termsOf(verbs)));

/** Which ways the verbs among these terms point. How to add a thing is no answer to how to remove it. */
export const directionsOf = (terms: Iterable<string>): number[] =>
  [...terms].map((term) => DIRECTIONS.findIndex((verbs) => verbs.has(term))).filter((direction) => direction >= 0);

/** False for "how do I turn it off?", whose object is in the question before. */
export const hasObject = (text: string): boolean =>
  termsOf(text).some(
    (term) =>
      !SLIGHT_TERMS.has(term) &&
      !termsOf("change howoften howlong").includes(term) &&
      directionsOf([term]).length === 0,
  );
