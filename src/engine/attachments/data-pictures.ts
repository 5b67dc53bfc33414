import type { AttachedFile } from "./report";

const MAX_PICTURES = 1000;
const DATA_PICTURE = /data:(image\/[a-z]{3,4});base64,([^"')>]{200,})/gi;

const picturesUpTo = (most: number, htmlTexts: string[]): RegExpExecArray[] =>
  htmlTexts
    .values()
    .filter((html) => html.includes(";base64,"))
    .flatMap((html) => html.matchAll(DATA_PICTURE))
    .take(most)
    .toArray();

/** The pictures that HTML carries within itself, where a QR code needs no attachment. */
export const picturesIn = (htmlTexts: string[]): AttachedFile[] =>
  picturesUpTo(MAX_PICTURES, htmlTexts).map(([, declaredType = "", data = ""]) => ({
    name: "",
    declaredType,
    bytes: Buffer.from(data, "base64"),
    inline: true,
  }));

export const hasTooManyPictures = (htmlTexts: string[]): boolean =>
  picturesUpTo(MAX_PICTURES + 1, htmlTexts).length > MAX_PICTURES;
