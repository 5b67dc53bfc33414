import { ThreatFollower } from "../../features/actions/following";
import { ActionLedger } from "../../features/actions/ledger";
import { ActionLog } from "../../features/actions/log";
import { ActionRunner } from "../../features/actions/runner";
import { ActionService } from "../../features/actions/service";
import { ActionUpkeep } from "../../features/actions/upkeep";
import { Corrections } from "../../features/learning/corrections";
import { Reviews } from "../../features/learning/reviews";
import { PolicyService } from "../../features/policy/service";
import { Campaigns } from "../../features/threats/campaigns";
import { ThreatLifecycle } from "../../features/threats/lifecycle";
import { Originals } from "../../features/threats/originals";
import { ThreatService } from "../../features/threats/service";
import { Verdicts } from "../../features/threats/verdicts";
import { Warnings } from "../../features/warnings/service";
import { MoveJournal } from "../../mailbox/moving/journal";
import { Whereabouts } from "../../mailbox/whereabouts";
import type { Account } from "../../platform/database/schema/accounts";
import type { Platform } from "../platform";
import type { EvidenceArea } from "./evidence";
import type { MailboxArea } from "./mailboxes";

/** Verdicts, the threats that come of them, and everything that moves mail or learns from it. */
export function wireThreats(
  { clock, log, db, events, pool, lifecycle }: Platform,
  { accounts, health, locations, rewrites, folders, locks, mailboxes, notes }: MailboxArea,
  { advisers, lessons, correspondents }: EvidenceArea,
) {
  const maxBytes = pool.limits.messageBytes;
  const journal = new MoveJournal(db);
  const whereabouts = new Whereabouts({ locations, journal });
  // Both go by what is stored, so it is enough to wake the upkeep, which is built last.
  const enforcePolicy = ({ id }: Account): void => void upkeep.visit(id);
  const finishLater = ({ id }: Account, waitMs?: number): void => upkeep.visitLater(id, waitMs);
  const tidyWarnings = (account: Account): Promise<void> => warnings.tidy(account);

  const threatLifecycle = new ThreatLifecycle({ db, clock, events, whereabouts, enforcePolicy });
  const verdicts = new Verdicts({ db, threatLifecycle, advisers });
  const reviews = new Reviews({ db, log, events, accounts, verdicts });
  const corrections = new Corrections({ lessons, reviews });
  const ledger = new ActionLedger({ db, clock, events, locations, journal, threatLifecycle, verdicts, corrections });
  const follower = new ThreatFollower({ db, locations, whereabouts, threatLifecycle, ledger });
  const actionLog = new ActionLog({ db, journal });
  const runner = new ActionRunner({
    db,
    mailboxes,
    health,
    folders,
    locations,
    rewrites,
    whereabouts,
    threatLifecycle,
    ledger,
    journal,
    maxBytes,
    finishLater,
  });
  const actions = new ActionService({
    db,
    accounts,
    locks,
    whereabouts,
    threatLifecycle,
    ledger,
    actionLog,
    runner,
    tidyWarnings,
  });
  const policy = new PolicyService({ db, clock, events, folders, whereabouts, journal, actions, finishLater });
  const upkeep: ActionUpkeep = new ActionUpkeep({ log, accounts, health, locks, runner }, async (account) => {
    await actions.resume(account);
    await policy.enforce(account);
    void warnings.errands.run(account);
  });
  const warnings: Warnings = new Warnings({
    db,
    log,
    accounts,
    health,
    mailboxes,
    locks,
    whereabouts,
    ledger,
    policy,
    notes,
    maxBytes,
  });
  const campaigns = new Campaigns({
    db,
    acquaintanceOf: (userId) => correspondents.acquaintance({ userId, isSample: false }),
  });
  const threats = new ThreatService({ db, campaigns });
  const originals = new Originals({ db, mailboxes, locations, maxBytes });

  events.on("account.recovered", ({ account }) => upkeep.visit(account.id));
  events.on("account.updated", ({ account }) => upkeep.visit(account.id));
  events.on("account.checked", ({ accountId }) => warnings.errands.run({ id: accountId }));
  events.on("action.done", ({ account }) => warnings.errands.run(account));
  events.on("action.undone", ({ account }) => warnings.errands.run(account));
  // A rule or a lesson can end a threat too.
  events.on("changed", ({ userId, topics }) =>
    Promise.all(topics.includes("threats") ? accounts.ofUser({ id: userId }).map(tidyWarnings) : []),
  );
  events.on("note.changed", ({ account, note }) => warnings.noteChanged(account, note));
  // Stopped together, since each may be waiting for an account that the other has locked.
  const background = [upkeep, warnings.errands];
  lifecycle.add({
    start: () => background.forEach((one) => void one.start()),
    stop: async () => void (await Promise.all(background.map((one) => one.stop()))),
  });
  return {
    threatLifecycle,
    verdicts,
    whereabouts,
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
