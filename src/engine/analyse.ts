import type { Analysis, Envelope, Facts } from "./analysis";
import { isExchangePlaceholder, PLACEHOLDER_ANALYSIS } from "./exchange-placeholder";
import { judge } from "./judge";
import { hashLink } from "./link-hash";
import type { Model } from "./model/model";
import { SHIPPED_MODEL } from "./model/shipped";
import { type Opened, observeOpened, open } from "./observe";
import { NOTE_SENDER } from "./own-notes";
import { headerOf } from "./parse/headers";
import { messageIdIn, namingOf } from "./read-headers";
import { isForged } from "./signals/authentication";
import type { Message } from "./signals/signal";
import { similarityHash } from "./similarity";
import { explainTraits } from "./traits/explain";

/** The sender is the one in the From header, which is what the reader sees and what their rules name. */
function envelopeOf({ shown: { sender }, route, headers }: Message): Envelope {
  return {
    senderEmail: sender.address,
    senderName: sender.name,
    senderDomain: sender.domain.site,
    replyTo: route.replyTo,
    ...namingOf(headers),
    isRelayed: route.relay?.isPlausible === true,
  };
}

async function analyseOpened(bytes: Uint8Array, opened: Opened, model: Model): Promise<Analysis> {
  const { facts } = opened;
  const { message, files, observation, unread } = await observeOpened(opened);
  const { shown, route, links, headers } = message;
  const { authentication } = shown;
  const answers = messageIdIn(headerOf(headers, "in-reply-to"));
  const enclosesNote = observation.enclosed.some(({ senderAddress }) => senderAddress === NOTE_SENDER.address);
  const isSharedAddress = route.relay?.sharesAddress === true;
  const writer = message.sender.address !== shown.sender.address && message.sender.address;
  const firstSender = isSharedAddress && writer;
  const vouchedSender = route.relay?.isAccountable && route.relay.isPlausible && writer;
  return {
    envelope: envelopeOf(message),
    authentication: authentication.isAligned ? "pass" : isForged(message) ? "fail" : "unknown",
    topAuthservId: authentication.topAuthservId,
    linkHosts: [...new Set(links.flatMap(({ domain, isOpaque }) => (isOpaque ? [] : domain.host)))],
    linkHashes: [...new Set(links.flatMap(({ url }) => hashLink(url) ?? []))],
    attachments: files
      .filter(({ name, inline }) => name !== "" || !inline)
      .map(({ name, bytes }) => ({ name, size: bytes.length, sha256: Bun.CryptoHasher.hash("sha256", bytes, "hex") })),
    similarityHash: similarityHash(message.words.hashes),
    verdict: {
      ...judge(observation, model),
      ...(answers && { answers }),
      ...(enclosesNote && { enclosesNote }),
      ...(isSharedAddress && { isSharedAddress }),
      ...(firstSender && { firstSender }),
      ...(vouchedSender && { vouchedSender }),
    },
    ...(facts.explains && { traits: explainTraits(message) }),
    error: [...new Set(unread)].join(" ") || null,
    ...(isExchangePlaceholder(bytes) && PLACEHOLDER_ANALYSIS),
  };
}

export interface Prepared {
  /** Files may unpack to far more than their size. Messages without any are best finished several at once. */
  hasFiles: boolean;
  finish(): Promise<Analysis>;
}

export function prepare(bytes: Uint8Array, facts: Facts, model: Model = SHIPPED_MODEL): Prepared {
  const opened = open(bytes, facts);
  return { hasFiles: opened.files.length > 0, finish: () => analyseOpened(bytes, opened, model) };
}

/** Judges one message. Bad mail never makes it throw, and it does no I/O. */
export const analyse = async (bytes: Uint8Array, facts: Facts = {}, model?: Model): Promise<Analysis> =>
  prepare(bytes, facts, model).finish();
