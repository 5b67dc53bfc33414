import { addressTermsOf } from "../../engine/model/address-terms";
import { termsOf } from "../../engine/model/terms";
import { type Observation, observe } from "../../engine/observe";
import { readWords } from "../../engine/text/words";
import { fromHijackedFirm } from "../corpus/disguises";
import type { CorpusMail } from "../corpus/read";

/** A message as training sees it. */
export interface Example extends Omit<CorpusMail, "bytes"> {
  isUnwanted: boolean;
  language: string;
  observation: Observation;
  learnableTerms: Int32Array;
  /** It is another example, sent from a stolen account. */
  isVariant: boolean;
}

/** Words that tell which collection, recipient or date a message is from, rather than whether it is wanted. */
const TELLTALES = new Set(
  readWords(`
    example redacted user username testuser test jose monkey jordan alex casey jamie sam taylor morgan riley michael mstowe
    stowe john jane doe smith org com net www http https gmail hotmail outlook yahoo seattle lorem ipsum dolor amet
    kijitora nyaan neko blinux jailhouse openbmc redhat trump biden intel gvt dev lists freedesktop
    mosaik quillo okapi vireo houston
    january february march april june july august september october november december jan feb mar apr jun jul aug sep
    sept oct nov dec pm utc gmt
  `).hashes,
);

export async function exampleOf({ bytes, ...mail }: CorpusMail, isVariant = false): Promise<Example> {
  const { observation, message } = await observe(bytes);
  const { text } = observation;
  const isAddressMadeUp = isVariant || (mail.use === "text" && mail.source !== "credential-phishing");
  const learnableTerms = new Int32Array([...termsOf(text, TELLTALES), ...addressTermsOf(message, isAddressMadeUp)]);
  return {
    ...mail,
    isUnwanted: mail.label !== "legit",
    language: text.wording.language,
    observation,
    learnableTerms,
    isVariant,
  };
}

const VARIED_ONE_IN = 3;

/** A stolen account has none of a throwaway sender's marks, so some unwanted mail is also learnt without them. */
export async function examplesOf(mail: CorpusMail[]): Promise<Example[]> {
  const examples: Example[] = [];
  for (const one of mail) {
    examples.push(await exampleOf(one));
    const isVaried = one.label !== "legit" && one.use !== "written" && Bun.hash.crc32(one.name) % VARIED_ONE_IN === 0;
    if (isVaried) examples.push(await exampleOf({ ...one, bytes: fromHijackedFirm(one.bytes) }, true));
  }
  return examples;
}
