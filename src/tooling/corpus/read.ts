import { composeMessage } from "../../adapters/sample/compose-message";
import { type Sheet, sheetsIn } from "../training-mail";
import type { Label } from "../training-mail/notation";
import { withModernHeaders, withoutPseudonym } from "./modern-headers";
import { campaignsOf, isSealedMeasure, originOf, sealedCampaigns } from "./seal";

/**
 * `whole`: real mail. `text`: real, but its headers are made up. `written`: model-written and model-labelled.
 * `measure`: real, and never fitted to, by the terms of its licence.
 */
export type Use = "whole" | "text" | "written" | "measure";

export interface CorpusMail {
  /** Its path within the corpus, or its sheet and place there. */
  name: string;
  /** The honest and the unwanted mail of one source share it. */
  source: string;
  use: Use;
  label: Label;
  /** A campaign is never split between fitting and measuring. */
  campaign: string;
  isSealed: boolean;
  bytes: Uint8Array;
}

const USES: Record<string, Use> = { train: "whole", "text-only": "text", "measure-only": "measure" };
/** These sources hold nothing but fraud. */
const FRAUD_SOURCES = ["credential-phishing", "scams"];

export const isFitted = ({ use, isSealed }: Pick<CorpusMail, "use" | "isSealed">): boolean =>
  use !== "measure" && !isSealed;

async function readSource(corpus: string, folder: string, names: string[]): Promise<CorpusMail[]> {
  const [part = "", written, source = ""] = folder.split("/");
  const use = USES[part] ?? "measure";
  const isUnwanted = written === "unwanted";
  const label = !isUnwanted ? "legit" : FRAUD_SOURCES.includes(source) ? "fraud" : "unwanted";
  const files = [];
  for (const name of names) {
    const bytes = await Bun.file(`${corpus}/${name}`).bytes();
    files.push({ name, bytes, origin: originOf(bytes) });
  }
  const campaigns = campaignsOf(files, isUnwanted);
  const mail = files.map((file, at) => ({ ...file, campaign: campaigns[at] ?? "" }));
  const sealed = sealedCampaigns(mail);
  return mail.map(({ name, bytes, origin, campaign }) => ({
    ...{ name, source, use, label, campaign },
    isSealed: use === "measure" ? isSealedMeasure(origin) : sealed.has(campaign),
    bytes: use === "text" ? withModernHeaders(bytes, isUnwanted) : withoutPseudonym(bytes),
  }));
}

export const writtenMail = ({ name: source, messages }: Sheet, isSealed: boolean): CorpusMail[] =>
  messages.map(({ label, draft }, at) => {
    const bytes = composeMessage(draft);
    const name = `${source}/${label}/${at + 1}.eml`;
    return { name, source, use: "written", label, campaign: originOf(bytes).writer || name, isSealed, bytes };
  });

/** Reads `CORPUS/{train,text-only,measure-only}/{legit,unwanted}/SOURCE/*.eml`, and adds the model-written mail. */
export async function readCorpus(corpus: string): Promise<CorpusMail[]> {
  const glob = new Bun.Glob("{train,text-only,measure-only}/{legit,unwanted}/*/*.eml");
  const names = (await Array.fromAsync(glob.scan(corpus))).sort();
  if (names.length === 0) {
    throw new Error(`${corpus} holds no train/legit/SOURCE/*.eml. docs/detection.md describes the layout.`);
  }
  const mail: CorpusMail[] = [];
  for (const [folder, inFolder] of Map.groupBy(names, (name) => name.slice(0, name.lastIndexOf("/")))) {
    mail.push(...(await readSource(corpus, folder, inFolder)));
  }
  return [
    ...mail,
    ...sheetsIn("sheets").flatMap((sheet) => writtenMail(sheet, false)),
    ...sheetsIn("sealed").flatMap((sheet) => writtenMail(sheet, true)),
  ];
}
