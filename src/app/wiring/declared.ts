import { AddedAccounts } from "../../features/accounts/added-accounts";
import { DeclaredMailboxes } from "../../features/declared/mailboxes";
import { PolicyDefaults } from "../../features/declared/policy-defaults";
import { declaredRoutes } from "../../features/declared/routes";
import { SECOND } from "../../platform/clock";
import type { WrongEntry } from "../../platform/config/lists";
import { Runner } from "../../platform/runner";
import type { Core } from "./core";

const LOOK_EVERY = 2 * SECOND;

/** Mailboxes that come from the config file or a shell. `wrongElsewhere` is what other features left out of the file. */
export function wireDeclared(core: Core, wrongElsewhere: WrongEntry[]) {
  const { config, log, db, secrets, events, lifecycle, session, users, accessRules } = core;
  const { accounts, policy, scans, queue } = core;
  const defaults = new PolicyDefaults({ db, config, accounts, policy });
  const mailboxes = new DeclaredMailboxes({ config, secrets, users, accessRules, accounts, scans });
  const addedAccounts = new AddedAccounts({ db, events, accounts });
  const faults = (): WrongEntry[] =>
    [...config.wrongEntries, ...mailboxes.wrong, ...wrongElsewhere].sort((a, b) => a.line - b.line);
  // A command in another process can send no event.
  const lookout: Runner = new Runner({
    name: "new users and mailboxes",
    log,
    async work() {
      mailboxes.applyAwaitingUser();
      for (const accountId of addedAccounts.announce()) void queue.wake(accountId);
      lookout.requestIn(LOOK_EVERY);
    },
  });

  events.on("account.added", ({ account }) => defaults.apply(account));
  events.on("policy.chosen", ({ account, names }) => defaults.keepAsOwn(account, names));
  lifecycle.add(addedAccounts);
  lifecycle.add({
    prepare() {
      mailboxes.apply();
      for (const account of accounts.all()) defaults.apply(account);
    },
  });
  lifecycle.add(lookout);
  return { routes: declaredRoutes(session, accounts, defaults, faults), mailboxes, faults };
}
