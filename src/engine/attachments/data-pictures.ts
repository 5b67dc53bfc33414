import type { AttachedFile } from "./report";

const MAX_PICTURES = 1000;
const SHORTEST_PICTURE = 200;
const DATA_PICTURE = /data:(image\/[a-z]{3,4});base64,([^"')>]{200,})/gi;

function picturesUpTo(most: number, htmlTexts: string[]): RegExpExecArray[] {
  const pictures: RegExpExecArray[] = [];
  for (const html of htmlTexts) {
    if (!html.includes(";base64,")) continue;
    for (const picture of html.matchAll(DATA_PICTURE)) if (pictures.push(picture) === most) return pictures;
  }
  return pictures;
}

/** The pictures that HTML carries within itself, where a QR code needs no attachment. */
export const picturesIn = (htmlTexts: string[]): AttachedFile[] =>
  picturesUpTo(MAX_PICTURES, htmlTexts).map(([, declaredType = "", data = ""]) => ({
    name: "",
    declaredType,
    bytes: Buffer.from(data, "base64"),
    inline: true,
  }));

export const hasTooManyPictures = (htmlTexts: string[]): boolean =>
  htmlTexts.reduce((sum, { length }) => sum + length, 0) > MAX_PICTURES * SHORTEST_PICTURE &&
  picturesUpTo(MAX_PICTURES + 1, htmlTexts).length > MAX_PICTURES;
