// Prepares pictures for the QR decoder, which ignores transparency and needs a few pixels a module.
import { inflateSync } from "node:zlib";

export interface Pixels {
  /** Four bytes a pixel. */
  data: Uint8Array;
  width: number;
  height: number;
}

const PNG_HEADER_END = 33;
const PNG_RGBA = 6;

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

function predicted(filter: number, left: number, up: number, corner: number): number {
  if (filter < 4) return filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
  const [toLeft, toUp, toCorner] = [Math.abs(up - corner), Math.abs(left - corner), Math.abs(left + up - 2 * corner)];
  return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
}

/** `Bun.Image` hands out no pixels, so they are taken from the plain RGBA PNG that it writes. */
export async function pixelsOf(image: Bun.Image): Promise<Pixels> {
  const png = await image.png({ compressionLevel: 0 }).buffer();
  if (png[25] !== PNG_RGBA) throw new Error("The image library no longer writes RGBA.");
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const packed: Buffer[] = [];
  for (let at = PNG_HEADER_END; at < png.length; at += 12 + png.readUInt32BE(at)) {
    if (png.toString("latin1", at + 4, at + 8) === "IDAT")
      packed.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  const rows = inflateSync(Buffer.concat(packed));
  const stride = width * 4;
  const data = new Uint8Array(stride * height);
  for (let y = 0; y < height; y++) {
    const filter = rows[y * (stride + 1)] ?? 0;
    data.set(rows.subarray(y * (stride + 1) + 1, (y + 1) * (stride + 1)), y * stride);
    for (let x = 0, at = y * stride; filter > 0 && x < stride; x++, at++) {
      const left = x < 4 ? 0 : (data[at - 4] ?? 0);
      const up = y === 0 ? 0 : (data[at - stride] ?? 0);
      const corner = x < 4 || y === 0 ? 0 : (data[at - stride - 4] ?? 0);
      data[at] = (data[at] ?? 0) + predicted(filter, left, up, corner);
    }
  }
  return { data, width, height };
}
