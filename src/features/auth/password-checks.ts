import { type Clock, MINUTE } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { User } from "../../platform/database/schema/users";
import { UserError } from "../../platform/errors";
import { hashToken } from "../../platform/secrets";
import type { Blocks } from "../intrusion/blocks";
import { clientOf } from "../intrusion/client";
import { guessesOf } from "../intrusion/guesses";
import type { Strikes } from "../intrusion/strikes";
import type { BrowserCaller } from "./callers";
import { hashPassword, matchesHash } from "./password-hash";
import type { Users } from "./users";

const FRESH_SIGN_IN = 10 * MINUTE;

const wrongPassword = (): UserError =>
  new UserError("unauthorized", "Unauthorized: the address or the password is wrong.");

async function isPasswordOf(user: User | undefined, password: string): Promise<boolean> {
  if (user?.passwordHash) return matchesHash(password, user.passwordHash);
  // An unknown address takes as long as a wrong password.
  await hashPassword(password || " ");
  return false;
}

/** Checks passwords, and limits guesses at them. */
export class PasswordChecks {
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly deps: { clock: Clock; config: Config; users: Users; strikes: Strikes; blocks: Blocks },
  ) {}

  /**
   * One client soon runs out of guesses at an address. All clients together get ten times as many an hour, so that a
   * single stranger cannot lock the owner out. Browsers in which the user has signed in before have guesses of their
   * own, which no stranger can use up, and are not held by a block.
   */
  signIn(email: string, password: string, ip: string, browserUser: User | undefined): Promise<User> {
    const { config, users, strikes, blocks } = this.deps;
    return this.inTurn(async () => {
      const user = users.withEmail(email);
      // What was typed for an unknown address may be a password.
      const name = user?.email ?? hashToken(email);
      const own = guessesOf(config, "password_known_browser", name);
      const isKnown = user && user.id === browserUser?.id && !strikes.refusal("wrong passwords", [own]);
      const block = !isKnown && blocks.refusal(ip);
      if (block) throw block;
      const here = isKnown ? own : guessesOf(config, "password", `${name} ${clientOf(ip)}`);
      const anywhere = guessesOf(config, "password_anywhere", name);
      const refusal = isKnown ? undefined : strikes.refusal("wrong passwords", [here, anywhere]);
      if (!refusal && (await isPasswordOf(user, password)) && user) {
        strikes.clear(here);
        return this.unchanged(user);
      }
      if (!refusal) for (const allowance of [here, anywhere]) strikes.add(allowance);
      blocks.noteFailure("failed_sign_in", { ip, user });
      throw refusal ?? wrongPassword();
    });
  }

  /** Before a sensitive change. For a user without a password, a fresh sign-in stands in. */
  async confirm(caller: BrowserCaller, password: string): Promise<void> {
    const { clock, config, strikes, blocks } = this.deps;
    const { user, session } = caller;
    if (user.passwordHash === null) {
      if (clock() - session.createdAt < FRESH_SIGN_IN) return;
      throw new UserError("forbidden", "Sign out and in again, then make this change within ten minutes.");
    }
    await this.inTurn(async () => {
      const allowance = guessesOf(config, "confirmation", user.email);
      strikes.spend("wrong passwords", allowance);
      if (await isPasswordOf(user, password)) return strikes.clear(allowance);
      blocks.noteFailure("failed_confirmation", caller);
      throw new UserError("forbidden", "That is not your current password.");
    });
  }

  /** The user may have been disabled, or given a new password, while the hash was computed. */
  private unchanged(before: User): User {
    const user = this.deps.users.get(before.id);
    if (user.disabledAt !== null) throw new UserError("forbidden", "This user has been disabled. Ask an admin.");
    if (user.passwordHash !== before.passwordHash) throw wrongPassword();
    return user;
  }

  /** One at a time: parallel guesses cannot outrun their count, and a flood cannot take 19 MB for each. */
  private inTurn<T>(check: () => Promise<T>): Promise<T> {
    const turn = this.lastTurn.then(check);
    this.lastTurn = Promise.allSettled([turn]);
    return turn;
  }
}
