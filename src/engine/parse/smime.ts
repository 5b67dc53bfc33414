// S/MIME may pack what it signs into the signature. That is no encryption: every mail program shows the content.
import type { AsnType, BaseBlock, Constructed, OctetString } from "asn1js";

/** The object identifiers of CMS content types, one of which stands in the first bytes. */
const SIGNED = Buffer.from("06092a864886f70d010702", "hex");
const ENCRYPTED = ["06092a864886f70d010703", "060b2a864886f70d0109100117"].map((hex) => Buffer.from(hex, "hex"));
/** Content that was signed as a stream comes in pieces of a kilobyte or more. */
const MOST_NODES = 100_000;

const startsAs = (bytes: Buffer, type: Buffer): boolean => bytes[0] === 0x30 && bytes.subarray(0, 20).includes(type);

export const isSigned = (bytes: Buffer): boolean => startsAs(bytes, SIGNED);

export const isEncrypted = (bytes: Buffer): boolean => ENCRYPTED.some((type) => startsAs(bytes, type));

const childrenOf = (node: BaseBlock | undefined): BaseBlock[] =>
  node?.idBlock.isConstructed ? (node as Constructed).valueBlock.value : [];

const piecesOf = (node: BaseBlock): Uint8Array[] =>
  node.idBlock.isConstructed
    ? childrenOf(node).flatMap(piecesOf)
    : [(node as OctetString).valueBlock.valueHexView ?? Buffer.of()];

/** Empty for a signature that stands beside its content, and null for a damaged one. It is not verified. */
export function signedContent(bytes: Buffer): Buffer | null {
  const { fromBER }: typeof import("asn1js") = require("asn1js");
  const limits = { maxNodes: MOST_NODES, maxContentLength: bytes.length, parseEmbedded: false, copyInput: false };
  let root: AsnType;
  try {
    const { offset, result } = fromBER(bytes, limits);
    if (offset < 0) return null;
    root = result;
  } catch {
    // The library throws at some malformed strings and dates.
    return null;
  }
  // ContentInfo > [0] > SignedData > EncapsulatedContentInfo > [0]
  const content = [1, 0, 2, 1].reduce<BaseBlock | undefined>((node, index) => childrenOf(node)[index], root);
  return Buffer.concat(content ? piecesOf(content) : []);
}
