import { z } from "zod";
import { ThreatLevel } from "./verdict";

/** `declared`: the config file controls it. `withdrawn`: its entry was taken out, which paused it. */
export const Declaration = z.enum(["declared", "withdrawn"]);
export type Declaration = z.infer<typeof Declaration>;

/** What `[policy]` gives defaults for. */
export const DefaultedSettings = z.object({
  quarantineLevel: ThreatLevel.nullable(),
  markLevel: ThreatLevel.nullable(),
  digest: z.boolean(),
  hasCheckFolder: z.boolean(),
});
export type DefaultedSettings = z.infer<typeof DefaultedSettings>;

export const PolicyDefaultsState = z.object({
  /** What the config file gives this mailbox. Null without a `[policy]`. */
  defaults: DefaultedSettings.nullable(),
  /** False once something else has been chosen for it. */
  isFollowed: z.boolean(),
});
export type PolicyDefaultsState = z.infer<typeof PolicyDefaultsState>;

/** An entry of the config file that is left out. */
export const ConfigFault = z.object({ line: z.number(), message: z.string() });
export type ConfigFault = z.infer<typeof ConfigFault>;
