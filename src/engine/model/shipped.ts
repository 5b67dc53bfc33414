// `npm run train` writes the files in trained/.
import { readFileSync } from "node:fs";
import type { Model, Vocabulary } from "./model";
import fraudVocabularyFile from "./trained/fraud-vocabulary.bin" with { type: "file" };
import vocabularyFile from "./trained/vocabulary.bin" with { type: "file" };
import weights from "./trained/weights.json";

const vocabularyIn = (file: string): Vocabulary => new Int32Array(new Uint8Array(readFileSync(file)).buffer);

export const SHIPPED_MODEL: Model = {
  ...weights,
  vocabulary: vocabularyIn(vocabularyFile),
  fraudVocabulary: vocabularyIn(fraudVocabularyFile),
};
