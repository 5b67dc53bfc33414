import { BackgroundActions } from "../../features/actions/background";
import { ThreatFollower } from "../../features/actions/following";
import { ActionLedger } from "../../features/actions/ledger";
import { ActionLog } from "../../features/actions/log";
import { ActionRunner } from "../../features/actions/runner";
import { ActionService } from "../../features/actions/service";
import { Corrections } from "../../features/learning/corrections";
import { Reviews } from "../../features/learning/reviews";
import { PolicyService } from "../../features/policy/service";
import { Campaigns } from "../../features/threats/campaigns";
import { ThreatLifecycle } from "../../features/threats/lifecycle";
import { Originals } from "../../features/threats/originals";
import { ThreatService } from "../../features/threats/service";
import { Verdicts } from "../../features/threats/verdicts";
import { Warnings } from "../../features/warnings/service";
import { MessageCopies } from "../../mailbox/message-copies";
import { MoveJournal } from "../../mailbox/moving/journal";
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
  const messageCopies = new MessageCopies({ locations, journal });
  // Both go by what is stored, so it is enough to wake the background actions, which are built last.
  const enforcePolicy = ({ id }: Account): void => void backgroundActions.visit(id);
  const finishLater = ({ id }: Account, waitMs?: number): void => backgroundActions.visitLater(id, waitMs);
  const tidyWarnings = (account: Account): Promise<void> => warnings.tidy(account);

  const threatLifecycle = new ThreatLifecycle({ db, clock, events, messageCopies, enforcePolicy });
  const verdicts = new Verdicts({ db, threatLifecycle, advisers });
  const reviews = new Reviews({ db, log, events, accounts, verdicts });
  const corrections = new Corrections({ lessons, reviews });
  const ledger = new ActionLedger({ db, clock, events, locations, journal, threatLifecycle, verdicts, corrections });
  const follower = new ThreatFollower({ db, locations, messageCopies, threatLifecycle, ledger });
  const actionLog = new ActionLog({ db, journal });
  const runner = new ActionRunner({
    db,
    mailboxes,
    health,
    folders,
    locations,
    rewrites,
    messageCopies,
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
    messageCopies,
    threatLifecycle,
    ledger,
    actionLog,
    runner,
    tidyWarnings,
  });
  const policy = new PolicyService({ db, clock, events, folders, messageCopies, journal, actions, finishLater });
  const backgroundActions: BackgroundActions = new BackgroundActions(
    { log, accounts, health, locks, runner },
    async (account) => {
      await actions.resume(account);
      await policy.enforce(account);
      void warnings.job.run(account);
    },
  );
  const warnings: Warnings = new Warnings({
    db,
    log,
    accounts,
    health,
    mailboxes,
    locks,
    messageCopies,
    ledger,
    policy,
    notes,
    maxBytes,
  });
  const campaigns = new Campaigns({
    db,
    correspondentsOf: (userId) => correspondents.lookup({ userId, isSample: false }),
  });
  const threats = new ThreatService({ db, campaigns });
  const originals = new Originals({ db, mailboxes, locations, maxBytes });

  events.on("account.recovered", ({ account }) => backgroundActions.visit(account.id));
  events.on("account.updated", ({ account }) => backgroundActions.visit(account.id));
  events.on("account.checked", ({ accountId }) => warnings.job.run({ id: accountId }));
  events.on("action.done", ({ account }) => warnings.job.run(account));
  events.on("action.undone", ({ account }) => warnings.job.run(account));
  // A rule or a lesson can end a threat too.
  events.on("changed", ({ userId, topics }) =>
    Promise.all(topics.includes("threats") ? accounts.ofUser({ id: userId }).map(tidyWarnings) : []),
  );
  events.on("note.changed", ({ account, note }) => warnings.noteChanged(account, note));
  // Stopped together, since each may be waiting for an account that the other has locked.
  const background = [backgroundActions, warnings.job];
  lifecycle.add({
    start: () => background.forEach((one) => void one.start()),
    stop: async () => void (await Promise.all(background.map((one) => one.stop()))),
  });
  return {
    threatLifecycle,
    verdicts,
    messageCopies,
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
