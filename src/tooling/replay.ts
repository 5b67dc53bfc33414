// npm run replay -- CORPUS
import { analyse } from "../engine/analyse";
import { corpusArgument } from "./corpus/argument";
import { isFitted, readCorpus } from "./corpus/read";
import { table } from "./evaluate/report";
import { examplesOf } from "./model/examples";
import { fitModel } from "./model/fit";
import { type LabelledMail, type Mistakes, mistakesAmong, replay } from "./replay/mailbox";

/** Each mailbox is made of whole sources, and judged by a model that was fitted without them. */
const MAILBOXES: Record<string, string[]> = {
  "A household": ["household"],
  "An office's list address": ["via-lists"],
  "A shopper at Gmail": ["campaigns", "receipts", "official-and-shops", "gmail-2026"],
};

const corpus = await readCorpus(corpusArgument("replay"));
const examples = await examplesOf(corpus.filter(isFitted));
const counted = ({ missed, falseAlarms }: Mistakes): string => `${missed.length} + ${falseAlarms.length}`;

const rows: (string | number)[][] = [];
for (const [name, sources] of Object.entries(MAILBOXES)) {
  const model = fitModel(examples.filter(({ source }) => !sources.includes(source)));
  const mail: LabelledMail[] = [];
  for (const { name: file, label, bytes } of corpus.filter(({ source }) => sources.includes(source))) {
    mail.push({ file, isUnwanted: label !== "legit", analysis: await analyse(bytes, {}, model) });
  }
  const mistakes = [
    mistakesAmong(mail, ({ analysis }) => analysis.verdict.threatLevel !== null),
    await replay(mail, { corrects: false }),
    await replay(mail, { corrects: true }),
  ];
  rows.push([name, mail.length, ...mistakes.map(counted)]);
}
console.log("Misses + false alarms\n");
console.log(table(["Mailbox", "Messages", "Without learning", "History alone", "History and corrections"], rows));
