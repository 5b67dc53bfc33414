// Prepares pictures for the QR decoder, which ignores transparency and needs a few pixels a module.
import { decode } from "fast-png";

export interface Pixels {
  /** Four bytes a pixel. */
  data: Uint8Array;
  width: number;
  height: number;
}

export const hasTransparency = (png: Buffer): boolean => (png[25] ?? 0) >= 4 || png.includes("tRNS");

/** What shows through a transparent picture is white paper. */
export function onWhite(picture: Pixels): Pixels {
  const { data } = picture;
  for (let at = 0; at < data.length; at += 4) {
    if ((data[at + 3] ?? 0) < 128) data[at] = data[at + 1] = data[at + 2] = 255;
  }
  return picture;
}

/** A PDF may hold a code at one pixel a module with no margin, and leave the enlarging to the viewer. */
export function enlarged({ data, width, height }: Pixels): Pixels {
  const [scale, margin] = [3, 12];
  const large = { width: width * scale + 2 * margin, height: height * scale + 2 * margin };
  const from = new Uint32Array(new Uint8Array(data).buffer);
  const to = new Uint32Array(large.width * large.height).fill(0xffffffff);
  for (const [index, colour] of from.entries()) {
    const corner = (Math.floor(index / width) * scale + margin) * large.width + (index % width) * scale + margin;
    for (let row = corner; row < corner + scale * large.width; row += large.width) to.fill(colour, row, row + scale);
  }
  return { ...large, data: new Uint8Array(to.buffer) };
}

/** Every second pixel of every second row. */
export function halved({ data, width, height }: Pixels): Pixels {
  const half = { width: width >> 1, height: height >> 1 };
  const to = new Uint8Array(half.width * half.height * 4);
  for (let y = 0, at = 0; y < half.height; y++) {
    for (let x = 0; x < half.width * 4; x++) to[at++] = data[y * width * 8 + (x >> 2) * 8 + (x & 3)] ?? 0;
  }
  return { ...half, data: to };
}

/** `Bun.Image` hands out no pixels, so they are taken from the RGBA PNG that it writes. */
export async function pixelsOf(image: Bun.Image): Promise<Pixels> {
  const { data, width, height } = decode(await image.png({ compressionLevel: 0 }).bytes());
  return { data: data as Uint8Array, width, height };
}
