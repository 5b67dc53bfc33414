import { OAuthClient } from "../../adapters/oauth/client";
import { appProfile, providerProfiles } from "../../adapters/oauth/providers";
import type { OAuthProvider } from "../../contracts/providers";
import { AccountCoverage } from "../../features/accounts/coverage";
import { GapWatch } from "../../features/accounts/gap-watch";
import { AccountHealth } from "../../features/accounts/health";
import { AccountService } from "../../features/accounts/service";
import { AccountStore } from "../../features/accounts/store";
import { Notes } from "../../features/notes/service";
import { AppAccess } from "../../features/oauth/app-access";
import { Grants } from "../../features/oauth/grants";
import { probeClient } from "../../features/oauth/probe";
import { AccountLocks } from "../../mailbox/account-locks";
import { Folders } from "../../mailbox/folders";
import { DownloadAllowance } from "../../mailbox/gmail/allowance";
import { LabelCopies } from "../../mailbox/gmail/copies";
import { GmailSource, isGmail } from "../../mailbox/gmail/source";
import { Locations } from "../../mailbox/locations";
import { Mailboxes } from "../../mailbox/mailboxes";
import { Rewrites } from "../../mailbox/rewrites";
import type { Platform } from "../platform";

const forEachProvider = <Value>(make: (id: OAuthProvider) => Value): Record<OAuthProvider, Value> => ({
  gmail: make("gmail"),
  outlook: make("outlook"),
  yahoo: make("yahoo"),
});

/** Accounts, their folders, and the ways to open their mail. */
export function wireMailboxes({ config, clock, log, db, secrets, events, integrations, lifecycle, budget }: Platform) {
  const accounts = new AccountStore({ db, clock, events });
  lifecycle.add(accounts);
  const health = new AccountHealth({ db, clock, log, events, config, accounts });
  const locations = new Locations(db);
  const rewrites = new Rewrites(db);
  const folders = new Folders({ db, locations });
  const locks = new AccountLocks();
  const coverage = new AccountCoverage({ db, config, accounts, health, folders, locations });
  const gaps = new GapWatch({ clock, config, events, accounts, coverage });
  events.on("account.checked", ({ accountId }) => gaps.check(accountId));

  const profiles = providerProfiles(config);
  const clients = forEachProvider((id) => new OAuthClient(profiles[id]));
  const statuses = forEachProvider((id) =>
    integrations.register({
      id,
      name: `${clients[id].name} sign-in`,
      setting: `${id}.client_id`,
      isConfigured: Boolean(config[id].client_id),
      probe: () => probeClient(clients[id]),
    }),
  );
  const grants = new Grants({ db, clock, log, secrets, accounts, clients, statuses });
  const appAccess: AppAccess = new AppAccess({
    clock,
    config,
    client: new OAuthClient(appProfile(config), "Microsoft 365"),
    status: integrations.register({
      id: "microsoft365",
      name: "Microsoft 365 application",
      setting: "microsoft365.client_id",
      isConfigured: Boolean(config.microsoft365.client_id),
      probe: () => appAccess.probe(),
    }),
  });
  const allowance = new DownloadAllowance({ db, clock, config });
  const copies = new LabelCopies({ db, locations });
  const mailboxes = new Mailboxes({
    db,
    secrets,
    config,
    clock,
    budget,
    openByOAuth: (account) =>
      account.provider === "microsoft365" ? appAccess.open(account.email) : grants.open(account),
    withQuirks: (account, mailbox) =>
      isGmail(account, config) ? new GmailSource({ clock, allowance, copies, folders }, account.id, mailbox) : mailbox,
  });
  lifecycle.add(mailboxes.connections);
  const notes = new Notes({ db, clock, config, secrets, log, events, accounts, health, mailboxes });
  events.on("account.checked", ({ accountId }) => notes.job.run({ id: accountId }));
  events.on("account.updated", ({ account }) => notes.settle(account));
  lifecycle.add(notes.job);
  const accountService = new AccountService({ db, clock, secrets, accounts, health, mailboxes, folders });
  const oauth = { clients, statuses, grants, appAccess, allowance };
  return { accounts, health, coverage, locations, rewrites, folders, locks, mailboxes, notes, accountService, oauth };
}

export type MailboxArea = ReturnType<typeof wireMailboxes>;
