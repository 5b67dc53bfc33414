import type { AttachmentReport } from "../../attachments";
import { quoted, shortened } from "../../attachments/names";
import type { InspectedFile, TraitId } from "../../attachments/report";

export interface Attached {
  attachments: AttachmentReport;
  body: { text: string; excesses: string[] };
  virusName: string | undefined;
}

/** An archive with more files than this is a project or a backup, where scripts and sign-in pages are at home. */
const FEW_SIBLINGS = 4;

export const standsOut = ({ siblings }: InspectedFile): boolean => siblings <= FEW_SIBLINGS;

type Find = (message: Attached) => string[];

/** Evidence for each file of which `describe` has something to say, in words that follow the file's name. */
export const eachFile =
  (describe: (file: InspectedFile) => string | false | undefined): Find =>
  ({ attachments }) =>
    attachments.files.flatMap((file) => {
      const words = describe(file);
      return words ? [`${quoted(file.name)}${file.container ? ` in ${quoted(file.container)}` : ""} ${words}.`] : [];
    });

export const eachTrait = (
  trait: TraitId,
  describe: (detail: string, file: InspectedFile) => string | false | undefined,
): Find =>
  eachFile((file) => {
    const detail = file.traits[trait];
    return detail !== undefined && describe(shortened(detail, 120), file);
  });
