import { ActionLedger } from "../../features/actions/ledger";
import { ActionLog } from "../../features/actions/log";
import { ActionRunner } from "../../features/actions/runner";
import { ActionService } from "../../features/actions/service";
import { ActionUpkeep } from "../../features/actions/upkeep";
import { Corrections } from "../../features/learning/corrections";
import { Reviews } from "../../features/learning/reviews";
import { PolicyService } from "../../features/policy/service";
import { Campaigns } from "../../features/threats/campaigns";
import { ThreatFollower } from "../../features/threats/following";
import { Originals } from "../../features/threats/originals";
import { ThreatService } from "../../features/threats/service";
import { Verdicts } from "../../features/threats/verdicts";
import { MoveJournal } from "../../mailbox/moving/journal";
import type { Platform } from "../platform";
import type { EvidenceArea } from "./evidence";
import type { MailboxArea } from "./mailboxes";

/** Verdicts, the threats that come of them, and everything that moves mail or learns from it. */
export function wireThreats(
  { clock, log, db, events, pool, lifecycle }: Platform,
  { accounts, health, locations, folders, locks, mailboxes }: MailboxArea,
  { advisers, lessons }: EvidenceArea,
) {
  const maxBytes = pool.limits.messageBytes;
  const verdicts = new Verdicts({ db, clock, events, locations, advisers });
  const reviews = new Reviews({ db, log, events, accounts, verdicts });
  const journal = new MoveJournal(db);
  const ledger = new ActionLedger({ db, clock, events, locations, journal });
  const actionLog = new ActionLog({ db, journal });
  const runner = new ActionRunner({ db, events, mailboxes, health, folders, locations, ledger, journal, maxBytes });
  const actions = new ActionService({ db, accounts, locks, locations, ledger, actionLog, runner });
  const policy = new PolicyService({ db, clock, events, actions });
  const upkeep = new ActionUpkeep({ log, accounts, health, locks, runner }, async (account) => {
    await actions.resume(account);
    await policy.enforce(account);
  });
  const corrections = new Corrections({ db, ledger, actions, lessons, reviews, verdicts });
  const follower = new ThreatFollower({ db, events, locations, folders });
  const campaigns = new Campaigns(db);
  const threats = new ThreatService({ db, campaigns });
  const originals = new Originals({ db, mailboxes, locations, maxBytes });

  events.on(
    "threats.found",
    ({ account, threats }) => threats.some(({ isNewMail }) => isNewMail) && upkeep.visit(account.id),
  );
  events.on("account.recovered", ({ account }) => upkeep.visit(account.id));
  events.on("account.updated", ({ account }) => upkeep.visit(account.id));
  events.on("actions.interrupted", ({ account, retryAfterMs }) => upkeep.visitLater(account.id, retryAfterMs));
  events.on("message.released", ({ account, message }) => ledger.noteRelease(account, message));
  events.on("action.done", (event) => corrections.onDone(event));
  events.on("action.undone", (event) => corrections.onUndone(event));
  events.on("message.released", (event) => corrections.onReleased(event));
  events.on("message.junked", (event) => corrections.onJunked(event));
  lifecycle.add(upkeep);
  return {
    verdicts,
    reviews,
    journal,
    ledger,
    actionLog,
    actions,
    policy,
    corrections,
    follower,
    campaigns,
    threats,
    originals,
  };
}

export type ThreatArea = ReturnType<typeof wireThreats>;
