// Part of every source is sealed: nothing is fitted to it, and its mistakes are never listed, so that no signal can be
// shaped to it. Only headers decide, so a change to the engine never moves a message in or out.
import { isFreeMail } from "../../engine/domains/free-mail";
import { siteOf } from "../../engine/domains/site";
import { decodeHeader, headerOf, splitEntity, withoutPreamble } from "../../engine/parse/headers";

export interface Origin {
  /** The sender's site, or the writer where one site stands for many. Empty where the source made it up. */
  writer: string;
  /** The subject without its numbers and tags, which the copies of a mailing and the posts of a thread share. */
  topic: string;
  site: string;
  subject: string;
  sentAt: number;
}

const MADE_UP = /^(?:example\.[a-z.]+|)$/;
const FEWEST_TOPIC_LETTERS = 12;
const SEALED_ONE_IN = 4;
const NEWEST_SHARE = 0.1;

export function originOf(bytes: Uint8Array): Origin {
  const { headers } = splitEntity(withoutPreamble(bytes));
  const from = headerOf(headers, "from").toLowerCase();
  const site = siteOf([...from.matchAll(/@([\w.-]+)/g)].at(-1)?.[1] ?? "");
  const subject = decodeHeader(headerOf(headers, "subject")).trim();
  const letters = subject.toLowerCase().replace(/\[.*?\]|\b(?:re|fwd?):|\P{L}/gu, "");
  // Notices were assembled for a few made-up sites, whose name stands in the subject.
  const madeUpName = from.match(/@(\w+)\.example\./)?.[1];
  const isShared = isFreeMail(site) || MADE_UP.test(site) || headerOf(headers, "list-post").includes(site);
  const isNobody = madeUpName !== undefined || /^\w+@example\.\w+$|^$/.test(from);
  return {
    writer: isNobody ? "" : isShared ? from : site,
    topic: madeUpName ? letters.replaceAll(madeUpName, "") : letters.length >= FEWEST_TOPIC_LETTERS ? letters : "",
    site,
    subject,
    sentAt: Date.parse(headerOf(headers, "date")) || 0,
  };
}

/**
 * The campaign of each message of one source. Honest mail goes by its writer. Unwanted mail changes its sender with
 * every mailing, so all that shares a writer or a topic is one campaign.
 */
export function campaignsOf(mail: { name: string; origin: Origin }[], isUnwanted: boolean): string[] {
  const parents = new Map<string, string>();
  const rootOf = (key: string): string => {
    let root = key;
    for (let parent = parents.get(root); parent; parent = parents.get(root)) root = parent;
    return root;
  };
  for (const { origin } of mail) {
    if (!isUnwanted || !origin.writer || !origin.topic) continue;
    const [first = "", second = ""] = [rootOf(origin.writer), rootOf(origin.topic)].sort();
    if (first !== second) parents.set(second, first);
  }
  return mail.map(({ name, origin }) => rootOf(origin.writer || origin.topic || name));
}

/** A quarter of a source's campaigns, and those that began in its newest tenth. */
export function sealedCampaigns(mail: { campaign: string; origin: Origin }[]): Set<string> {
  const dates = mail.map(({ origin }) => origin.sentAt).sort((a, b) => a - b);
  const lately = dates[Math.floor(dates.length * (1 - NEWEST_SHARE))] || Number.POSITIVE_INFINITY;
  const sealed = [...Map.groupBy(mail, ({ campaign }) => campaign)].filter(
    ([campaign, all]) =>
      Bun.hash.crc32(campaign) % SEALED_ONE_IN === 0 || all.every(({ origin }) => origin.sentAt > lately),
  );
  return new Set(sealed.map(([campaign]) => campaign));
}

/** Signals were written from the rest of the measuring mail, so only this part of it counts. */
export function isSealedMeasure({ site, subject }: Origin): boolean {
  const isChosen = (key: string): boolean => Bun.hash.crc32(key) % 3 === 0;
  return isChosen(site) && (!(isFreeMail(site) || MADE_UP.test(site)) || isChosen(subject));
}
