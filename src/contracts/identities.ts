import { z } from "zod";
import { IsoTime } from "./common";
import { Declaration } from "./declared";
import { EXCUSABLE_SIGNALS } from "./excusable";

const typedList = (example: string) =>
  z.array(z.string().max(300), `must be a list, such as ["${example}"]`).max(100, "must hold 100 at most").default([]);

export const IdentityDraft = z.object({
  name: z
    .string()
    .trim()
    .max(100)
    .default("")
    .describe("The name to protect. Without addresses it only labels the entry, and may be left out."),
  addresses: typedList("jane@example.com").describe("Every address that really goes by this name."),
  domains: typedList("example.com").describe("Domains whose near-copies are threats. Each covers its subdomains."),
});
export type IdentityDraft = z.infer<typeof IdentityDraft>;

export const Identity = IdentityDraft.extend({
  id: z.number(),
  declaration: Declaration.nullable(),
  createdAt: IsoTime,
});
export type Identity = z.infer<typeof Identity>;

export const IdentitySuggestion = IdentityDraft.extend({ reason: z.string() });
export type IdentitySuggestion = z.infer<typeof IdentitySuggestion>;

export const Excuse = z.object({
  id: z.number(),
  signal: z.enum(EXCUSABLE_SIGNALS),
  sender: z.string().describe("An address, or for a near-copy its domain."),
  identityName: z.string(),
  createdAt: IsoTime,
});
export type Excuse = z.infer<typeof Excuse>;
