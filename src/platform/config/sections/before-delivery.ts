import { z } from "zod";
import { addressOrRange, section } from "../values";

export const beforeDeliverySections = {
  spamd: section("Judging mail before delivery, in the place of SpamAssassin's daemon.", {
    port: z
      .int()
      .min(1)
      .max(65_535)
      .optional()
      .describe("The port to answer on. Without one, the listener is off.")
      .meta({ examples: [7830] }),
    host: z.string().trim().min(1).default("127.0.0.1").describe("The address to listen on."),
    allowed_clients: z
      .array(addressOrRange)
      .default(["127.0.0.0/8", "::1"])
      .describe("Who may connect, by address or range. There is no password, and a client can teach any mailbox."),
    authserv_ids: z
      .array(z.string().trim().min(1))
      .default([])
      .describe("Whose Authentication-Results count before delivery, for `inboxmoat filter` too."),
  }),
};
