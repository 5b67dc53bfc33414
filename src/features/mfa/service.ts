import { EmailAddress } from "../../contracts/common";
import { type Channel, type Enrolment, PhoneNumber, type TwoFactorStatus } from "../../contracts/mfa";
import type { Clock } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { User } from "../../platform/database/schema/users";
import { UserError } from "../../platform/errors";
import type { AccessRuleStore } from "../auth/access-rules";
import type { BrowserCaller } from "../auth/callers";
import { IF_NOT_YOU, type Notify } from "../auth/notices";
import type { PasswordChecks } from "../auth/password-checks";
import type { Sessions } from "../auth/sessions";
import type { Users } from "../auth/users";
import type { ActivityLog, Requester } from "../intrusion/activity";
import type { Blocks } from "../intrusion/blocks";
import { guessesOf } from "../intrusion/guesses";
import type { Strikes } from "../intrusion/strikes";
import { type Factors, plainCode } from "./factors";
import type { SentCodes } from "./sent-codes";

const NOUNS: Record<Channel, string> = { email: "backup address", sms: "phone number" };

const masked = (target: string): string =>
  target.includes("@") ? `${target[0]}•••${target.slice(target.indexOf("@"))}` : `•••${target.slice(-3)}`;

export class TwoFactor {
  constructor(
    private readonly deps: {
      clock: Clock;
      config: Config;
      notify: Notify;
      users: Users;
      sessions: Sessions;
      accessRules: AccessRuleStore;
      passwordChecks: PasswordChecks;
      factors: Factors;
      sentCodes: SentCodes;
      strikes: Strikes;
      blocks: Blocks;
      activity: ActivityLog;
    },
  ) {}

  status({ user, pending }: BrowserCaller): TwoFactorStatus {
    const { factors, sentCodes, accessRules } = this.deps;
    const factor = factors.of(user);
    const channel = (name: Channel): TwoFactorStatus[Channel] => {
      const target = factor?.[name] ?? null;
      return { isConfigured: sentCodes.isConfigured(name), target: target && pending ? masked(target) : target };
    };
    return {
      state: user.twoFactorSince !== null ? "on" : factor ? "enrolling" : "off",
      isRequired: accessRules.current().requireTwoFactor,
      hasPassword: user.passwordHash !== null,
      recoveryCodesLeft: factors.recoveryCodesLeft(user),
      email: channel("email"),
      sms: channel("sms"),
    };
  }

  async enrol(caller: BrowserCaller, password: string): Promise<Enrolment> {
    const { passwordChecks, users, factors } = this.deps;
    if (caller.pending === "second_factor") throw new UserError("unauthorized", "Unauthorized");
    await passwordChecks.confirm(caller, password);
    if (users.get(caller.user.id).twoFactorSince !== null)
      throw new UserError("conflict", "Two-factor is on already. To move it to another app, turn it off first.");
    return factors.create(caller.user);
  }

  /** The first code from the app turns two-factor on. Returns new recovery codes, if they are asked for. */
  finishEnrolment(caller: BrowserCaller, typed: string, renewsRecoveryCodes = false): string[] | undefined {
    const { clock, users, factors } = this.deps;
    if (caller.user.twoFactorSince !== null) throw new UserError("invalid", "Two-factor is on, and no code is needed.");
    if (!factors.of(caller.user)) throw new UserError("invalid", "Two-factor is not set up yet. Enrol first.");
    this.guess(caller, () => factors.acceptAppCode(caller.user, plainCode(typed)));
    users.update(caller.user, { twoFactorSince: clock() });
    this.recordChange(caller, "Turned on");
    return renewsRecoveryCodes ? factors.renewRecoveryCodes(caller.user) : undefined;
  }

  /** Throws unless the code is from the app, from this session's last mail or text, or a recovery code. */
  passSecondFactor(caller: BrowserCaller, typed: string): void {
    const { factors, sentCodes } = this.deps;
    const code = plainCode(typed);
    this.guess(
      caller,
      () =>
        sentCodes.accept(caller, code) ||
        factors.acceptAppCode(caller.user, code) ||
        factors.acceptRecoveryCode(caller.user, code),
    );
  }

  /** Returns where it went, masked. */
  async sendSignInCode(caller: BrowserCaller, channel: Channel): Promise<string> {
    const { factors, sentCodes } = this.deps;
    sentCodes.requireConfigured(channel);
    const target = factors.of(caller.user)?.[channel];
    if (!target) throw new UserError("conflict", `You have not set up a ${NOUNS[channel]}. It is done under Settings.`);
    if (caller.pending !== "second_factor") throw new UserError("conflict", "You are signed in, and need no code.");
    await sentCodes.send(caller, { channel, target });
    return masked(target);
  }

  async proposeChannel(caller: BrowserCaller, channel: Channel, typed: string, password: string): Promise<string> {
    const { data: target, error } = (channel === "email" ? EmailAddress : PhoneNumber).safeParse(typed);
    if (error) throw new UserError("invalid", `The ${NOUNS[channel]} ${error.issues[0]?.message}.`);
    await this.confirmWhileOn(caller, password);
    await this.deps.sentCodes.send(caller, { channel, target });
    return target;
  }

  confirmChannel(caller: BrowserCaller, typed: string): void {
    const { channel, target } = this.guess(caller, () => this.deps.sentCodes.accept(caller, plainCode(typed)));
    this.deps.factors.update(caller.user, { [channel]: target });
    this.noteChange(caller, `Set the ${NOUNS[channel]}`);
  }

  async removeChannel(caller: BrowserCaller, channel: Channel, password: string): Promise<void> {
    await this.confirmWhileOn(caller, password);
    this.deps.factors.update(caller.user, { [channel]: null });
    this.noteChange(caller, `Removed the ${NOUNS[channel]}`);
  }

  async renewRecoveryCodes(caller: BrowserCaller, password: string): Promise<string[]> {
    await this.confirmWhileOn(caller, password);
    this.noteChange(caller, "Made new recovery codes");
    return this.deps.factors.renewRecoveryCodes(caller.user);
  }

  /** Where two-factor is required, the user then has to enrol again. */
  async turnOff(caller: BrowserCaller, password: string): Promise<void> {
    await this.confirmWhileOn(caller, password);
    this.clear(caller.user);
    this.noteChange(caller, "Turned off");
  }

  /** By an admin or from the command line, for a user who lost every factor. */
  reset(user: User, by: Requester): void {
    this.clear(user);
    this.deps.sessions.endAll(user);
    this.deps.strikes.forgive(user.email);
    this.deps.activity.record("two_factor_changed", by, `Reset for ${user.email}`);
  }

  async resetAsAdmin(admin: BrowserCaller, userId: number, password: string): Promise<User> {
    const { passwordChecks, users, notify } = this.deps;
    await passwordChecks.confirm(admin, password);
    const user = users.get(userId);
    if (user.twoFactorSince === null) throw new UserError("conflict", `Two-factor is off for ${user.email} already.`);
    this.reset(user, admin);
    const text = `${admin.user.email} turned it off, so your password alone signs you in. Set it up again under Settings.`;
    notify(user, "Two-factor was reset for your Inboxmoat account", text);
    return user;
  }

  private clear(user: User): void {
    this.deps.users.update(user, { twoFactorSince: null });
    this.deps.factors.delete(user);
  }

  private async confirmWhileOn(caller: BrowserCaller, password: string): Promise<void> {
    if (caller.user.twoFactorSince === null) throw new UserError("conflict", "Turn two-factor on first.");
    await this.deps.passwordChecks.confirm(caller, password);
  }

  /** A new backup or new recovery codes are a lasting way in, so the user hears of every change to their factors. */
  private noteChange(caller: BrowserCaller, detail: string): void {
    this.recordChange(caller, detail);
    const text = `${detail}, from ${caller.ip}.\n\n${IF_NOT_YOU}`;
    this.deps.notify(caller.user, "Two-factor was changed for your Inboxmoat account", text);
  }

  private recordChange(caller: BrowserCaller, detail: string): void {
    this.deps.sessions.endAll(caller.user, caller.session);
    this.deps.activity.record("two_factor_changed", caller, detail);
  }

  /** Counted by user, so that signing in again or changing address buys no more. A daily cap stops a patient guesser. */
  private guess<T>(caller: BrowserCaller, accept: () => T | false | undefined): T {
    const { config, strikes, blocks } = this.deps;
    const soon = guessesOf(config, "code", caller.user.email);
    const allowances = [soon, guessesOf(config, "code_daily", caller.user.email)];
    const refusal = strikes.refusal("wrong codes", allowances);
    if (refusal) throw refusal;
    const accepted = accept();
    if (accepted) {
      strikes.clear(soon);
      return accepted;
    }
    for (const allowance of allowances) strikes.add(allowance);
    blocks.noteFailure("failed_second_factor", caller);
    throw new UserError("invalid", "Invalid verification code. Please try again. A code works only once.");
  }
}
