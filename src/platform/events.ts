import type { LiveTopic } from "../contracts/live";
import type { Account } from "./database/schema/accounts";
import type { ScanRow } from "./database/schema/jobs";
import type { Message } from "./database/schema/mail";
import type { ThreatRow } from "./database/schema/threats";
import type { Log } from "./log";

/** Each is emitted after its change is stored. A feature adds its own with `declare module`. */
export interface EventMap {
  /** Something that a user's open screens show is out of date. */
  changed: { userId: number; topics: LiveTopic[] };
  "account.added": { account: Account };
  /** Its settings, credentials or Active toggle changed, or its first scan finished. */
  "account.updated": { account: Account };
  /** It is switched on again, or has a new login after a failure. All of its folders may be behind. */
  "account.resumed": { account: Account };
  /** A pass over some of its folders has ended. */
  "account.checked": { accountId: number };
  /** Once for each gap in coverage that opens by itself. */
  "account.gap": { account: Account; key: string };
  "account.removed": { account: Account };
  /** Once for each outage. */
  "account.down": { account: Account; reason: string };
  /** The rest is about the failure that has ended. */
  "account.recovered": { account: Account; failureCode: Account["failureCode"]; since: number; reason: string };
  "scan.completed": { account: Account; scan: ScanRow; isFirst: boolean };
  /** Messages seen for the first time, clean or not. */
  "messages.scanned": { account: Account; messages: Message[] };
  /** New mail that the server lists and would not hand over. */
  "messages.refused": { account: Account; places: { folderId: number; uid: number }[] };
  /** The user took a message out of the quarantine in a mail client. It has been marked safe. */
  "message.released": { account: Account; message: Message; threat: ThreatRow; isRisky: boolean };
  /** New threats, and those of recent mail whose level has risen. */
  "threats.found": { account: Account; threats: ThreatRow[] };
}

type Listener<Name extends keyof EventMap> = (event: EventMap[Name]) => unknown;

/** Lets a feature react to another without being known to it. A failing listener is logged and harms no other. */
export class Events {
  private readonly listeners = new Map<keyof EventMap, Set<Listener<never>>>();

  constructor(private readonly log: Log) {}

  /** Returns the function that stops listening. */
  on<Name extends keyof EventMap>(name: Name, listener: Listener<Name>): () => void {
    const listeners = this.listeners.get(name) ?? new Set();
    this.listeners.set(name, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  emit<Name extends keyof EventMap>(name: Name, event: EventMap[Name]): void {
    for (const listener of this.listeners.get(name) ?? []) {
      Promise.try(listener as Listener<Name>, event).catch((err: unknown) =>
        this.log.error({ err, event: name }, "An event listener failed"),
      );
    }
  }
}
