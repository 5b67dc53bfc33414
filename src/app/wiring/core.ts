import type { Platform } from "../platform";
import type { EvidenceArea } from "./evidence";
import type { IdentityArea } from "./identity";
import type { MailboxArea } from "./mailboxes";
import type { ScanningArea } from "./scanning";
import type { ThreatArea } from "./threats";

/** The main job, which the other features are wired from. Each constructor is handed just the parts that it names. */
export type Core = Platform & IdentityArea & MailboxArea & EvidenceArea & ThreatArea & ScanningArea;
