// Search and similar messages, on the load benchmark's million messages.
import { Database } from "bun:sqlite";
import { join } from "node:path";
import type { ScannedMessage } from "../../contracts/messages";
import { DAY } from "../../platform/clock";
import { DATABASE_FILE } from "../../platform/database/open";
import type { BinaryServer } from "../../testing/binary";
import type { Client } from "../../testing/client";
import { median, percentile, repeat, report, secondsFor } from "./measure";

const MESSAGES_TRIED = 100;

/** The copied rows are not yet indexed, like those of an installation that has just been upgraded. */
export async function measureIndexing({ dataDir }: BinaryServer, client: Client): Promise<void> {
  const seconds = await secondsFor(async () => {
    while ((await client.request("GET", "/api/messages?limit=1")).headers.has("x-still-indexing"))
      await Bun.sleep(1000);
  });
  using db = new Database(join(dataDir, DATABASE_FILE), { readonly: true });
  const [[rest, index]] = db
    .query(
      `select sum(iif(name like '%message_index%', 0, pgsize)), sum(iif(name like '%message_index%', pgsize, 0))
       from dbstat where aggregate = true`,
    )
    .values() as [[number, number]];
  const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(0)} MB`;
  report("Indexing them for search, as after an upgrade", `${seconds.toFixed(0)} s`);
  report("The search index", `${megabytes(index)}, ${((100 * index) / rest).toFixed(0)}% on top of ${megabytes(rest)}`);
}

/** Searches for what a person would remember of messages from all over the history, and for the commonest words. */
export async function measureSearch(client: Client, messageCount: number, setting: string): Promise<void> {
  const tried = await repeat(MESSAGES_TRIED, (round) =>
    client.get<ScannedMessage>(`/api/messages/${1 + Math.floor((round * 0.618034 * messageCount) % messageCount)}`),
  );
  const searches = tried.flatMap(({ senderEmail, subject, linkDomains, accountId, receivedAt }, round) => {
    const words = subject.split(/\s+/);
    const common = ["com", "the", "re", "you", "mail", "com org net", "", "nothinglikethis"][round % 8];
    return [
      { q: senderEmail },
      { q: words.slice(0, 3).join(" ") },
      { q: linkDomains[0] ?? words.at(-1) },
      { q: words[0], accountId, since: new Date(Date.parse(receivedAt) - 30 * DAY).toISOString(), until: receivedAt },
      { q: common, offset: round % 3 === 0 ? 1000 : 0 },
    ].map((query) => {
      const pairs = Object.entries(query).map(([name, value]) => [name, String(value ?? "").slice(0, 200)]);
      return `/api/messages?${new URLSearchParams(pairs)}`;
    });
  });
  const kinds = { Search: searches, "Similar messages": tried.map(({ id }) => `/api/messages/${id}/similar`) };
  for (const [kind, paths] of Object.entries(kinds)) {
    const times = await repeat(
      paths.length,
      async (at) => 1000 * (await secondsFor(() => client.get(paths[at] ?? ""))),
    );
    report(
      `${kind}: ${paths.length} different calls ${setting}, at the 95th percentile`,
      `${percentile(times, 0.95).toFixed(0)} ms (median ${median(times).toFixed(0)})`,
    );
  }
}
