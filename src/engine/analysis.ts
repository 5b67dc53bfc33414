// What goes into the engine and what comes out. All of it is plain data, so that it can cross to a worker thread.
import type { Signal, ThreatLevel, ThreatType, Verdict } from "../contracts/verdict";

export interface Limits {
  messageBytes: number;
  mimeDepth: number;
  mimeParts: number;
  archiveDepth: number;
  archiveBytes: number;
  /** For a second try at a message that ran out of time: every file's name and type, but no slow reading. */
  isHurried?: boolean;
}

export const DEFAULT_LIMITS: Limits = {
  messageBytes: 50 * 1024 * 1024,
  mimeDepth: 50,
  mimeParts: 1000,
  archiveDepth: 3,
  archiveBytes: 100 * 1024 * 1024,
};

/** Stands for Microsoft's Authentication-Results header, which traditionally carries no authserv-id. */
export const MICROSOFT_AUTHSERV_ID = "mx.microsoft.com";

/** Results that this server worked out itself through DNS, for mail that no trusted hop stamped. */
export interface VerifiedAuthentication {
  /** Domains whose DKIM signature holds. */
  dkimDomains: string[];
  /** The envelope sender's domain, if it passes SPF. */
  spfDomain: string | null;
  dmarc: "pass" | "fail" | "unknown";
  arc: "pass" | "fail" | "unknown";
}

/** What is known before a message is read. */
export interface Facts {
  /**
   * Whose Authentication-Results count; an id also covers its subdomains. With an empty list a topmost failure is
   * believed but a pass earns no trust. Left out, as for files, the topmost result is believed.
   */
  authservIds?: string[];
  /** The receiving server may not have stamped it yet, so results under any other id than those are not even read. */
  isUndelivered?: boolean;
  /** The addresses of the mailbox's owner. Left out, they are read from the message's recipients. */
  ownAddresses?: string[];
  /** The From header of this server's alerts, or empty for none. Left out, mail under its name may be such an alert. */
  serverSender?: string;
  /** It is attached to another message, or repeated in one. */
  isEnclosed?: boolean;
  limits?: Limits;
  /** The size of the whole message, when the bytes handed in were cut off at the size limit. */
  fullSize?: number;
  /** The name that a virus scanner gave to something in the message. */
  virusName?: string;
  verified?: VerifiedAuthentication;
  /** Asks for the message's traits. */
  explains?: boolean;
}

export interface Envelope {
  /** Lower case; empty when the message names none. */
  senderEmail: string;
  senderName: string;
  /** The registrable domain of `senderEmail`. */
  senderDomain: string;
  replyTo: string | null;
  subject: string;
  /** The Message-ID header, with its angle brackets. */
  messageId: string | null;
  /** The Date header, in epoch milliseconds. */
  sentAt: number | null;
  /** Passed on by a list, a forwarder or an alias service, any of which can break authentication innocently. */
  isRelayed: boolean;
}

export interface AttachmentSummary {
  name: string;
  size: number;
  sha256: string;
}

/** What the engine found in a message, each with the log-odds that it adds. */
export interface Findings {
  bias: number;
  /** How far the text leans to fraud (1) rather than to advertising (-1). */
  fraud: number;
  found: (Signal & { weight: number })[];
}

/** A verdict from a message's content alone, with what is needed to combine it again. Version 1.0.0 stored neither. */
export interface EngineVerdict extends Verdict {
  weights?: Omit<Findings, "found"> & { signals: Record<string, number> };
  /** The Message-ID of the message that it says it answers. */
  answers?: string;
  /** It forwards what looks like one of Inboxmoat's notes. */
  enclosesNote?: boolean;
  /** Its From address is a list's or an alias's, and the same for everyone who writes there. */
  isSharedAddress?: boolean;
  /** Who wrote to that address, if the relay says. */
  firstSender?: string;
  /** Who wrote, by the word of a relay that put its own address in From and that answers for its word. */
  vouchedSender?: string;
}

/** Who sent a message, by what way, and whether the name fits, in plain words. */
export type Traits = Record<"sender" | "kind" | "way" | "authentication" | "name" | "replies" | "links", string>;

export interface Analysis {
  envelope: Envelope;
  /** Whether a trusted hop vouched for the From domain. */
  authentication: "pass" | "fail" | "unknown";
  /** The authserv-id of the topmost Authentication-Results header, trusted or not. */
  topAuthservId: string | null;
  /** The host names that links lead to once unwrapped, without repeats. */
  linkHosts: string[];
  /** `hashLink` of each unwrapped link, without repeats. */
  linkHashes: string[];
  attachments: AttachmentSummary[];
  /** A 64-bit SimHash of the text in hex, or null for too little text. Near-copies differ in few bits. */
  similarityHash: string | null;
  verdict: EngineVerdict;
  traits?: Traits;
  /** Why the message was not fully scanned. What could be read has still been judged. */
  error: string | null;
}

/** What the mailbox's history, the user's decisions or a threat feed adds to a verdict. */
export interface Adjustment {
  id: string;
  evidence: string;
  advice?: string;
  /** Added to the verdict's log-odds. A negative shift never lowers a verdict of malware. */
  shift: number;
  /** The type that the message gets if the shift makes it a threat. */
  threatType?: ThreatType;
  /** The message is a threat of at least this level, whatever else is known. */
  floor?: ThreatLevel;
  /** The user asked for such mail: it is clean unless it holds malware or another adjustment sets a floor. */
  allows?: boolean;
  /** No other adjustment applies beside it. */
  standsAlone?: boolean;
  /** The sender is an authenticated contact, whom wording alone does not convict. */
  isContact?: boolean;
}
