// The same message as it could also have arrived. None of these changes what it asks of its reader.

import { splitEntity, withoutPreamble } from "../../engine/parse/headers";
import { readSender } from "../../engine/traits/sender";
import { seededDice } from "../training-mail/dice";
import { passFor, withFields, without } from "./header-fields";

export type Disguise = (bytes: Uint8Array) => Uint8Array;

const TRANSPORT =
  /^(?:received[\w-]*|x-received|arc-[\w-]+|x-ms-[\w-]+|x-eop[\w-]+|x-incoming[\w-]+|x-google-[\w-]+|x-sender-ip|dkim-filter)$/i;
const SENDERS_OWN =
  /^(?:from|sender|return-path|[\w-]*authentication-results|dkim-signature|x-original-[\w-]+|x-forwarded-[\w-]+|resent-from|list-[\w-]+|mailing-list)$/i;

const senderOf = (bytes: Uint8Array): ReturnType<typeof readSender> =>
  readSender(splitEntity(withoutPreamble(bytes)).headers);
const quoted = (name: string): string => Buffer.from(`"${name.replace(/["\\\r\n]/g, "")}"`).toString("latin1");
const valueIn = (fields: string[], name: RegExp): string | undefined =>
  fields.find((field) => name.test(field))?.replace(name, "");

/** Another provider received it, for someone else, on another day. Microsoft's results get an authserv-id. */
export const redelivered: Disguise = (bytes) =>
  withFields(bytes, (fields) => {
    const top = fields.findIndex((field) => /^authentication-results:/i.test(field));
    const restamped = fields.map((field, at) =>
      at === top
        ? field.replace(
            /^authentication-results:\s*(?:[^\s;=]+(?: \d)?\s*;)?/i,
            "Authentication-Results: mx.elsewhere.net;",
          )
        : field,
    );
    return [
      "To: Robin Vale <robin@vale-family.net>",
      "Date: Tue, 4 Mar 2031 08:15:00 +0100",
      ...without(without(restamped, TRANSPORT), /^(?:to|cc|date|delivered-to|x-original-to)$/i),
    ];
  });

/** Its sender added a discussion list's headers. */
export const withListHeaders: Disguise = (bytes) =>
  withFields(bytes, (fields) => [
    ...fields,
    "List-Id: Members <members.lists.openharbor.org>",
    "List-Post: <mailto:members@lists.openharbor.org>",
    "List-Unsubscribe: <mailto:members-leave@lists.openharbor.org>",
  ]);

const EMPLOYEES = [
  "Ann Reed <ann.reed@reedpaving.com>",
  "Paul Okafor <pokafor@northfieldvets.co.uk>",
  "Lena Brandt <l.brandt@brandt-holzbau.de>",
  "Marta Ruiz <marta@ruizasesores.es>",
];

/** It was sent from the stolen account of a firm's employee. */
export const fromHijackedFirm: Disguise = (bytes) => {
  const from = seededDice(senderOf(bytes).address).pick(EMPLOYEES);
  const address = from.replace(/.*<|>/g, "");
  return withFields(bytes, (fields) => [
    passFor(address.replace(/.*@/, "")),
    `Return-Path: <${address}>`,
    `From: ${from}`,
    ...without(without(fields, TRANSPORT), SENDERS_OWN),
  ]);
};

/** It came to an office's info@, which is a Google Group that puts its own address on every post. */
export const throughGroup: Disguise = (bytes) => {
  const { name, address } = senderOf(bytes);
  return withFields(bytes, (fields) => {
    const results = valueIn(fields, /^authentication-results:/i);
    return [
      passFor("vale-joinery.com"),
      "Return-Path: <info+bncBD4@vale-joinery.com>",
      `From: ${quoted(`'${name || address}' via Info`)} <info@vale-joinery.com>`,
      "To: info@vale-joinery.com",
      `X-Original-From:${valueIn(fields, /^from:/i) ?? ""}`,
      `Reply-To:${valueIn(fields, /^reply-to:/i) ?? ` <${address}>`}`,
      ...(results ? [`X-Original-Authentication-Results:${results}`] : []),
      "List-ID: <info.vale-joinery.com>",
      "List-Post: <https://groups.google.com/a/vale-joinery.com/group/info/post>, <mailto:info@vale-joinery.com>",
      ...without(without(without(fields, TRANSPORT), SENDERS_OWN), /^(?:to|reply-to)$/i),
    ];
  });
};

const ALIASES: ((name: string, user: string, host: string) => [from: string, ...more: string[]])[] = [
  (name, user, host) => [
    `${quoted(name)} <${user}_at_${host.replaceAll(".", "_")}_k7d2m9x4qp_5f3a91c2@icloud.com>`,
    `X-ICLOUD-HME: p=quiet.otter@icloud.com; d=; r=to; s=${user}@${host}`,
  ],
  (name, user, host) => [
    `${quoted(`${name} - ${user} at ${host}`)} <${user}_at_${host.replaceAll(".", "_")}_wqhzk@simplelogin.co>`,
  ],
  (name, user, host) => [`${quoted(`${name} '${user} at ${host}'`)} <shop+${user}=${host}@otter.anonaddy.com>`],
  (name, user, host) => [
    `${quoted(`${name} [via Relay]`)} <k7d2m9x4q@mozmail.com>`,
    `Resent-From: ${user}@${host}`,
    "Reply-To: replies@relay.firefox.com",
  ],
  (name, user, host) => [`${quoted(name)} <${user}_at_${host}_otter@duck.com>`],
];

/** It came through one of five alias services, none of which passes on how the first sender authenticated. */
export const throughAlias: Disguise = (bytes) => {
  const { name, localPart, domain } = senderOf(bytes);
  const [from, ...more] = seededDice(localPart + domain.host).pick(ALIASES)(name, localPart, domain.host);
  return withFields(bytes, (fields) => [
    passFor(from.replace(/.*@|>/g, "")),
    `From: ${from}`,
    ...more,
    ...without(without(without(fields, TRANSPORT), SENDERS_OWN), /^reply-to$/i),
  ]);
};
