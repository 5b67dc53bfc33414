import type { Analysis, Envelope, Facts } from "./analysis";
import { isExchangePlaceholder, PLACEHOLDER_ANALYSIS } from "./exchange-placeholder";
import { judge } from "./judge";
import { hashLink } from "./link-hash";
import type { Model } from "./model/model";
import { SHIPPED_MODEL } from "./model/shipped";
import { observe } from "./observe";
import type { Message } from "./parse/message";
import { namingOf } from "./read-headers";
import { isForged } from "./signals/authentication";
import { similarityHash } from "./similarity";

function envelopeOf({ sender, route, headers }: Message): Envelope {
  return {
    senderEmail: sender.address,
    senderName: sender.name,
    senderDomain: sender.domain.site,
    replyTo: route.replyTo,
    ...namingOf(headers),
    isRelayed: route.isForwarded,
  };
}

/** Judges one message. Bad mail never makes it throw, and it does no I/O. */
export async function analyse(bytes: Uint8Array, facts: Facts = {}, model: Model = SHIPPED_MODEL): Promise<Analysis> {
  const { message, files, observation, unread } = await observe(bytes, facts);
  const { authentication, links } = message;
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
    verdict: judge(observation, model),
    error: [...new Set(unread)].join(" ") || null,
    ...(isExchangePlaceholder(bytes) && PLACEHOLDER_ANALYSIS),
  };
}
