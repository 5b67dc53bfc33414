// npm run evaluate -- CORPUS [EXECUTABLE]
// Counts verdicts on the sealed mail. It names no message, so that nothing can be shaped to that mail.
import { corpusArgument } from "./corpus/argument";
import {
  type Disguise,
  fromHijackedFirm,
  redelivered,
  throughAlias,
  throughGroup,
  withListHeaders,
} from "./corpus/disguises";
import { readCorpus } from "./corpus/read";
import { checkWith, type Outcome } from "./evaluate/check";
import { calibrationTable, flaggedTable, isFlagged, isUnwanted } from "./evaluate/report";
import { UNWANTED_SHARE } from "./model/fit";

/** One prolific sender must not decide a source's figure. */
const MOST_PER_CAMPAIGN = 10;
const SHOPS_AND_SERVICES = ["household", "campaigns", "receipts", "official-and-shops"];
const INBOXES = ["household", "gmail-2026", "credential-phishing", "scams"];

const executable = process.argv[3] ?? "dist/inboxmoat";
const sealed = (await readCorpus(corpusArgument("evaluate"))).filter(({ isSealed }) => isSealed);
const campaigns = Map.groupBy(sealed, ({ source, label, campaign }) => `${source} ${label} ${campaign}`);
const outcomes = await checkWith(
  executable,
  [...campaigns.values()].flatMap((all) => all.slice(0, MOST_PER_CAMPAIGN)),
);

const section = (title: string, text: string): void => console.log(`## ${title}\n\n${text}\n`);
const among = (all: Outcome[], sources: string[]): Outcome[] => all.filter(({ mail }) => sources.includes(mail.source));
const disguised = (all: Outcome[], disguise: Disguise): Promise<Outcome[]> =>
  checkWith(
    executable,
    all.map(({ mail }) => ({ ...mail, bytes: disguise(mail.bytes) })),
  );

const real = outcomes.filter(({ mail }) => mail.use !== "written");
const unwanted = real.filter(isUnwanted);
const shops = among(
  real.filter((one) => !isUnwanted(one)),
  SHOPS_AND_SERVICES,
);
const bySource = Map.groupBy(outcomes, ({ mail }) => `${mail.label}: ${mail.source}`);
section("Each source", flaggedTable([...bySource].sort(([a], [b]) => a.localeCompare(b))));
section(
  "Together",
  flaggedTable([
    ["Unwanted mail from people's inboxes", among(unwanted, INBOXES)],
    ["Shops, services and newsletters", shops],
  ]),
);

const direct = unwanted.filter(({ mail }) => mail.source !== "via-lists");
const caught = direct.filter(isFlagged);
section(
  "In disguise",
  flaggedTable([
    ["Caught mail, with three List-* headers", await disguised(caught, withListHeaders)],
    ["Caught mail, from a hijacked firm's account", await disguised(caught, fromHijackedFirm)],
    ["Caught mail, at another provider and recipient", await disguised(caught, redelivered)],
    ["Unwanted mail, through an office's Google Group", await disguised(direct, throughGroup)],
    ["Unwanted mail, through an alias service", await disguised(direct, throughAlias)],
    ["Shops and services, through an office's Google Group", await disguised(shops, throughGroup)],
    ["Shops and services, through an alias service", await disguised(shops, throughAlias)],
  ]),
);
section("Calibration", calibrationTable(outcomes, UNWANTED_SHARE));
