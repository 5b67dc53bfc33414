import type { AttachedFile } from "./report";

/** More than the allowance admits, so that it is the allowance that reports an excess. */
const MAX_PICTURES = 1000;
const DATA_PICTURE = /data:(image\/[a-z]{3,4});base64,([^"')>]{200,})/gi;

/** The pictures that HTML carries within itself, where a QR code needs no attachment. */
export const picturesIn = (htmlTexts: string[]): AttachedFile[] =>
  htmlTexts
    .filter((html) => html.includes(";base64,"))
    .flatMap((html) => html.matchAll(DATA_PICTURE).take(MAX_PICTURES).toArray())
    .slice(0, MAX_PICTURES)
    .map(([, declaredType = "", data = ""]) => ({
      name: "",
      declaredType,
      bytes: Buffer.from(data, "base64"),
      inline: true,
    }));
