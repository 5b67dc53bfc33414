import type { ThreatLevel } from "../../contracts/verdict";
import type { Config } from "../../platform/config/schema";
import type { DeclaredSettings } from "../../platform/database/schema/accounts";

const levelOf = (written: ThreatLevel | "off" | undefined): ThreatLevel | null | undefined =>
  written === "off" ? null : written;

/** The keys that an entry or `[policy]` gives, under their names in the API. */
export function settingsOf(written: Partial<Config["mailboxes"][number]>): DeclaredSettings {
  const settings: DeclaredSettings = {
    ownerName: written.owner_name === "" ? null : written.owner_name,
    language: written.language,
    isHelpAddress: written.help_address,
    quarantineLevel: levelOf(written.quarantine_level),
    markLevel: levelOf(written.mark_level),
    digest: written.digest,
    hasCheckFolder: written.check_folder,
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}
