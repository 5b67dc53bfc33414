import { pipeline } from "node:stream/promises";
import { marked } from "../adapters/spamd/marking";
import { EMPTY, type ScanResult } from "../adapters/spamd/scan-result";
import { createDnsCheck } from "../features/intel/dns-check";
import { AnalysisPool } from "../platform/analysis-pool";
import { messageOf } from "../platform/errors";
import { Integrations } from "../platform/integrations";
import { authservIdsIn, readCommandLine } from "./command";

export const usage = `inboxmoat filter [--authserv-id ID]... [--config FILE]

Copies one message from standard input to standard output, under X-Spam-Flag, X-Spam-Status, X-Spam-Level and
X-Spam-Inboxmoat. Headers of those names that it had are removed, and no other byte changes. It needs no server.

  --authserv-id ID  Believe this server's Authentication-Results, instead of spamd.authserv_ids. May be repeated

Exit code: 0, also when the message could not be judged and is marked as not scanned. It is 75 only if the message
could not be read or written, so that the mail server keeps it.`;

const EX_TEMPFAIL = 75;

async function judge(args: string[], message: Buffer): Promise<ScanResult> {
  const { flags, positionals, config } = readCommandLine(args, { "authserv-id": { type: "string", multiple: true } });
  if (positionals.length > 0) throw new Error(`filter reads standard input, but got "${positionals[0]}".`);
  if (message.length === 0) return EMPTY;
  const authservIds = authservIdsIn(flags["authserv-id"]) ?? config.spamd.authserv_ids;
  const dnsCheck = createDnsCheck({ config, clock: Date.now, integrations: new Integrations(Date.now) });
  const pool = new AnalysisPool(config);
  const facts = {
    ...(await dnsCheck?.(authservIds, message)),
    authservIds,
    isUndelivered: true,
    fullSize: message.length,
  };
  return pool.analyse("filter", message.subarray(0, pool.limits.messageBytes), facts).finally(() => pool.close());
}

export async function run(args: string[]): Promise<number> {
  try {
    const message = Buffer.from(await Bun.stdin.arrayBuffer());
    const result = await judge(args, message).catch((error: unknown): ScanResult => {
      console.error(`inboxmoat: the message was not scanned: ${messageOf(error)}`);
      // The cause may quote a password from the config file, and every recipient can read the headers.
      return { verdict: null, error: "The filter failed, and wrote the cause to standard error." };
    });
    await pipeline(marked(message, result), process.stdout);
    return 0;
  } catch (error) {
    console.error(`inboxmoat: the message could not be passed on: ${messageOf(error)}`);
    return EX_TEMPFAIL;
  }
}
