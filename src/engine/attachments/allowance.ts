import { constants, gunzipSync, inflateRawSync, inflateSync } from "node:zlib";

const DECODERS = { deflate: inflateRawSync, zlib: inflateSync, gzip: gunzipSync };
/** Honest text packs some twenty times over, and deflate's ceiling is about a thousand. */
const BOMB_RATIO = 200;
/** A stream may unpack a great deal before its damage shows, and how much is not told. */
const MAX_DAMAGED_STREAMS = 10;
const CHEAP_STREAM_BYTES = 1024;
const MIN_PICTURE_PIXELS = 100_000;

export const TOO_COMPLEX = "is too complex to read in full";
export const TOO_MANY_PICTURES = "was not searched for QR codes, as the message has too many pictures";
export const TOO_MANY_PIXELS = "has too many pixels to search for QR codes";

/** What reading a picture or a PDF took from an allowance. */
export interface Cost {
  pdfPages: number;
  markupBytes: number;
  pixels: number;
  unpackedBytes: number;
}

/** The work that the attachments of one message may still cause. */
export class Allowance {
  files = 5000;
  pdfPages = 30;
  private markupBytes = 10 * 1024 * 1024;
  private pixels = 60_000_000;
  /** How many streams were left packed for want of room. */
  overruns = 0;
  unpackedBytes = 0;
  private refusedBytes = 0;
  private damagedStreams = 0;

  constructor(readonly maxBytes: number) {}

  /** Null for damaged data, and for data past the allowance, which counts as an overrun. Stated sizes are not trusted. */
  unpack(format: keyof typeof DECODERS, packed: Buffer): Buffer | null {
    const room = this.maxBytes - this.unpackedBytes;
    if (room <= 0) return this.overrun(0);
    if (this.damagedStreams >= MAX_DAMAGED_STREAMS) return this.overrun(0);
    try {
      const bytes = DECODERS[format](packed, { maxOutputLength: room, finishFlush: constants.Z_SYNC_FLUSH });
      this.unpackedBytes += bytes.length;
      return bytes;
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      if (code === "ERR_BUFFER_TOO_LARGE") {
        // Unpacking stopped early, so the opening of the stream has to stand for the rest.
        const opening = packed.subarray(0, CHEAP_STREAM_BYTES);
        const ratio = (new Allowance(CHEAP_STREAM_BYTES * 2000).unpack(format, opening)?.length ?? 0) / opening.length;
        this.refusedBytes += Math.max(0, packed.length * ratio - room);
        return this.overrun(room);
      }
      if (!code.startsWith("Z_")) throw error;
      // Deflate yields at most a thousand times its input, so a short stream cannot have cost much.
      if (packed.length > CHEAP_STREAM_BYTES) this.damagedStreams++;
      return null;
    }
  }

  /** As much of a file of markup as may still be parsed. As text it takes several times its size in memory. */
  markup(bytes: Buffer): Buffer {
    const opening = bytes.subarray(0, this.markupBytes);
    this.markupBytes -= opening.length;
    return opening;
  }

  /** Whether a picture may still be searched for QR codes. Even a tiny one has a cost. */
  admitsPicture(pixels: number): boolean {
    if (this.pixels <= 0) return false;
    this.pixels -= Math.max(pixels, MIN_PICTURE_PIXELS);
    return true;
  }

  /** Whether `size` more bytes fit. Asking first spares the room for the files that follow. */
  admits(size: number): boolean {
    if (this.unpackedBytes + size <= this.maxBytes) return true;
    this.refusedBytes += size;
    this.overruns++;
    return false;
  }

  /** There is no cost to tell if the work met a limit or a damaged stream, as more than room then decides its result. */
  async measured<Result>(work: () => Promise<Result>): Promise<{ result: Result; cost: Cost | null }> {
    const { pdfPages, markupBytes, pixels, unpackedBytes, overruns, damagedStreams } = this;
    const result = await work();
    const cost = {
      pdfPages: pdfPages - this.pdfPages,
      markupBytes: markupBytes - this.markupBytes,
      pixels: pixels - this.pixels,
      unpackedBytes: this.unpackedBytes - unpackedBytes,
    };
    return { result, cost: this.overruns === overruns && this.damagedStreams === damagedStreams ? cost : null };
  }

  /** Takes the whole cost if there is room to spare, and otherwise nothing. */
  pays(cost: Cost): boolean {
    const isAmple =
      cost.pdfPages < this.pdfPages &&
      cost.markupBytes < this.markupBytes &&
      cost.pixels < this.pixels &&
      cost.unpackedBytes < this.maxBytes - this.unpackedBytes &&
      this.damagedStreams < MAX_DAMAGED_STREAMS;
    if (!isAmple) return false;
    this.pdfPages -= cost.pdfPages;
    this.markupBytes -= cost.markupBytes;
    this.pixels -= cost.pixels;
    this.unpackedBytes += cost.unpackedBytes;
    return true;
  }

  /** Whether a file that overran is too small to hold that much honest data. */
  isBomb(packedSize: number): boolean {
    return this.refusedBytes + this.unpackedBytes > packedSize * BOMB_RATIO;
  }

  private overrun(spent: number): null {
    this.unpackedBytes += spent;
    this.overruns++;
    return null;
  }
}
