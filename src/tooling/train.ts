// npm run train -- CORPUS
import { join } from "node:path";
import { corpusArgument } from "./corpus/argument";
import { isFitted, readCorpus } from "./corpus/read";
import { examplesOf } from "./model/examples";
import { fitModel } from "./model/fit";
import { signalCatalogue } from "./model/signal-catalogue";

const mail = await readCorpus(corpusArgument("train"));
const { vocabulary, fraudVocabulary, ...weights } = fitModel(await examplesOf(mail.filter(isFitted)));

const hasher = new Bun.CryptoHasher("sha256").update(vocabulary).update(fraudVocabulary);
const id = hasher.update(JSON.stringify(weights)).digest("hex").slice(0, 8);

const trained = join(import.meta.dir, "../engine/model/trained");
await Bun.write(join(trained, "vocabulary.bin"), vocabulary);
await Bun.write(join(trained, "fraud-vocabulary.bin"), fraudVocabulary);
await Bun.write(join(trained, "weights.json"), `${JSON.stringify(weights, null, 2)}\n`);
await Bun.write(join(trained, "id.json"), `${JSON.stringify({ id }, null, 2)}\n`);
await Bun.write(join(import.meta.dir, "../../docs/signals.md"), signalCatalogue(weights));
console.log(
  `Model ${id}: ${Object.keys(weights.signals).length} signal weights and ${vocabulary.filter(Boolean).length} terms.`,
);
