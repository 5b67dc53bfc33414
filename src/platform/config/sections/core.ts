import { z } from "zod";
import { cronPattern, positive, section, webAddress } from "../values";

export const coreSections = {
  server: section("Where the server listens, and how people reach it.", {
    host: z.string().min(1).default("127.0.0.1").describe('The address to listen on. "0.0.0.0" serves the network.'),
    port: z.int().min(0).max(65535).default(8080).describe("The port to listen on. 0 picks a free one."),
    public_url: webAddress
      .optional()
      .describe("The address that people open, with any sub-path. It drives links, cookies and callbacks.")
      .meta({ examples: ["https://mail-guard.example.com/"] }),
  }),
  data: section("Where state is kept.", {
    dir: z
      .string()
      .min(1)
      .optional()
      .describe("The data folder, on a local disk. By default inboxmoat in $XDG_DATA_HOME or ~/.local/share.")
      .meta({ examples: ["/var/lib/inboxmoat"] }),
    key: z
      .string()
      .min(32, "must have at least 32 characters; `openssl rand -hex 32` makes a good one")
      .optional()
      .describe("The key that seals passwords and tokens. Without it, a key file is made in the data folder."),
    allow_network_share: z
      .boolean()
      .default(false)
      .describe("Accept a data folder on NFS or SMB, at the risk of a corrupt database."),
  }),
  log: section("The log, written to standard error as JSON lines.", {
    level: z
      .enum(["debug", "info", "warn", "error", "silent"])
      .default("info")
      .describe("The least severe level logged."),
  }),
  scan: section("When mail is checked.", {
    watch: z.boolean().default(true).describe("Watch each inbox for new mail, unless its account says otherwise."),
    schedule: cronPattern
      .default("*/15 * * * *")
      .describe("When all folders are checked for new mail: cron, seconds optional, in the time zone of TZ."),
    workers: z.int().min(0).max(64).default(0).describe("Analysis threads. 0 follows the CPU and memory limits."),
    silence_seconds: positive.default(120).describe("A watched connection that stays silent this long is replaced."),
    idle_seconds: positive.default(300).describe("An account's working connection is closed after this long unused."),
    outage_seconds: z.int().min(0).default(300).describe("An account that keeps failing this long raises an alert."),
  }),
  limits: section("Past a limit, what can be read is still judged, and the message is marked as not fully scanned.", {
    message_mb: positive.default(50).describe("The size of a message."),
    analysis_seconds: z.number().positive().default(5).describe("The CPU time spent on one message."),
    mime_depth: positive.max(200).default(50).describe("Levels of MIME nesting."),
    mime_parts: positive.default(1000).describe("MIME parts in a message."),
    archive_depth: positive.default(3).describe("Levels of archives within archives."),
    archive_mb: positive.default(100).describe("What the archives of a message may unpack to."),
  }),
  network: section("Connections that users ask for: IMAP servers and alert addresses.", {
    allowed_private: z
      .array(z.string().min(1))
      .default([])
      .describe(
        'Private hosts, addresses or ranges that members may use, such as "192.168.1.0/24". Admins may use any.',
      ),
  }),
  operator: section("Who runs this server, as shown on the support, terms and privacy pages.", {
    name: z.string().optional().describe("A person or organisation."),
    contact: z.string().optional().describe("An email address or other way to get help."),
    support_hours: z.string().optional().describe("When help is available."),
    response_time: z.string().optional().describe("How soon users can expect an answer."),
    chat_url: webAddress.optional().describe("A live chat. Its button stays disabled without one."),
  }),
  retention: section("How long records are kept. Quarantined threats and users' decisions are spared.", {
    threat_days: positive.default(730).describe("Threat reports."),
    log_days: positive.default(365).describe("Scan history, the action log and the activity log."),
  }),
};
