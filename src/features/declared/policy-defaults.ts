import { DefaultedSettings, type PolicyDefaultsState } from "../../contracts/declared";
import { isImap } from "../../mailbox/mailboxes";
import type { Config } from "../../platform/config/schema";
import { type Database, inTransaction } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { declaredSettings } from "../accounts/file-control";
import type { AccountStore } from "../accounts/store";
import type { PolicyService } from "../policy/service";
import { settingsOf } from "./settings";

const NAMES = DefaultedSettings.keyof().options;
type Name = (typeof NAMES)[number];

const OFF: DefaultedSettings = { quarantineLevel: null, markLevel: null, digest: false, hasCheckFolder: false };

const pick = (settings: DefaultedSettings, names: Name[]): Partial<DefaultedSettings> =>
  Object.fromEntries(names.map((name) => [name, settings[name]]));

/**
 * Sets each mailbox's policy from its entry, or else from `[policy]`. An account remembers what it was handed, and a
 * setting that has been changed since is its own from then on, even if that is "off".
 */
export class PolicyDefaults {
  constructor(private readonly deps: { db: Database; config: Config; accounts: AccountStore; policy: PolicyService }) {}

  /** Only what differs is set, so that a restart neither releases the brake nor forgets threats that are due. */
  apply(account: Account, following = this.following(account)): void {
    const { db, accounts, policy } = this.deps;
    if (!this.appliesTo(account)) return;
    const [current, wanted] = [this.current(account), this.wanted(account)];
    const names = NAMES.filter((name) => following.includes(name) || name in declaredSettings(account));
    const inherited = pick(wanted, names);
    const differing = names.filter((name) => current[name] !== wanted[name]);
    if (differing.length === 0 && Bun.deepEquals(inherited, account.inherited ?? OFF)) return;
    const { hasCheckFolder, ...change } = pick(wanted, differing);
    inTransaction(db, () => {
      if (Object.keys(change).length > 0) policy.set(account, change);
      if (hasCheckFolder !== undefined) accounts.update(account.id, { hasCheckFolder });
      accounts.note(account.id, { inherited });
    });
  }

  /** Even a choice of what the default is today stays when the default changes. */
  keepAsOwn({ id }: Account, names: string[]): void {
    const { accounts } = this.deps;
    const inherited = Object.entries(accounts.get(id)?.inherited ?? OFF).filter(([name]) => !names.includes(name));
    accounts.note(id, { inherited: Object.fromEntries(inherited) });
  }

  /** Gives up what was chosen for this mailbox on screen. */
  follow(account: Account): void {
    this.apply(account, NAMES);
  }

  stateOf(account: Account): PolicyDefaultsState {
    const { config } = this.deps;
    const hasDefaults = this.appliesTo(account) && Object.keys(settingsOf(config.policy)).length > 0;
    const following = this.following(account);
    const [current, defaults] = [this.current(account), this.wanted(account)];
    const isFollowed = NAMES.every((name) => following.includes(name) || current[name] === defaults[name]);
    return { defaults: hasDefaults ? defaults : null, isFollowed };
  }

  /** A mailbox that was taken out of the file keeps the policy that it had. */
  private appliesTo(account: Account): boolean {
    return isImap(account) && account.declaration !== "withdrawn";
  }

  private following(account: Account): Name[] {
    const current = this.current(account);
    return NAMES.filter((name) => (account.inherited ?? OFF)[name] === current[name]);
  }

  private current(account: Account): DefaultedSettings {
    const { quarantineLevel, markLevel, digest } = this.deps.policy.get(account);
    return { quarantineLevel, markLevel, digest, hasCheckFolder: account.hasCheckFolder };
  }

  private wanted(account: Account): DefaultedSettings {
    // The owner of a declared mailbox has no other way to learn that mail is held.
    const usual = { ...OFF, digest: account.entry !== null };
    return DefaultedSettings.parse({ ...usual, ...settingsOf(this.deps.config.policy), ...declaredSettings(account) });
  }
}
