import { and, eq, gt, lte } from "drizzle-orm";
import type { Mailer } from "../../adapters/smtp/mailer";
import { type Clock, HOUR, MINUTE } from "../../platform/clock";
import { publicLink } from "../../platform/config/public-url";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import { passwordResets } from "../../platform/database/schema/identity";
import type { SessionRow, User } from "../../platform/database/schema/users";
import { UserError } from "../../platform/errors";
import { hashToken, randomToken } from "../../platform/secrets";
import type { ActivityLog } from "../intrusion/activity";
import type { Blocks } from "../intrusion/blocks";
import { PASSWORD_GUESSES } from "../intrusion/guesses";
import type { Strikes } from "../intrusion/strikes";
import type { ApiTokens } from "./api-tokens";
import type { BrowserCaller } from "./callers";
import { IF_NOT_YOU, type Notify } from "./notices";
import { hashPassword } from "./password-hash";
import type { Sessions } from "./sessions";
import type { Users } from "./users";

const RESET_MINUTES = 30;
const RESET_MAILS_PER_HOUR = 5;

/** From the code or its link, however it was copied: in quotes, broken across lines, or wrapped by a mail filter. */
const codeIn = (pasted: string): string =>
  pasted
    .replace(/\s/g, "")
    .split(/#|%23/)
    .at(-1)
    ?.match(/[\w-]+/)?.[0] ?? "";

/** Changes and resets passwords. A reset never signs anyone in, so two-factor still stands after it. */
export class Passwords {
  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      config: Config;
      mailer: Mailer | null;
      notify: Notify;
      users: Users;
      sessions: Sessions;
      apiTokens: ApiTokens;
      strikes: Strikes;
      blocks: Blocks;
      activity: ActivityLog;
    },
  ) {}

  async change({ user, session, ip }: BrowserCaller, password: string): Promise<void> {
    await this.store(user, password, ip, session);
  }

  /** For a password that was lost, or stolen: the API tokens made with it go too. */
  async reset(user: User, password: string, ip: string | null): Promise<void> {
    await this.store(user, password, ip);
    this.deps.apiTokens.revokeAll(user);
    // Wrong two-factor codes stay counted, or each reset would buy more guesses at them.
    this.deps.strikes.forgive(user.email, PASSWORD_GUESSES);
  }

  /** Answers the same, and as quickly, whether or not the address is known. Earlier codes keep working. */
  requestReset(email: string): void {
    const { db, clock, config, mailer, notify, users, strikes } = this.deps;
    if (!mailer) {
      throw new UserError(
        "conflict",
        'This server sends no mail, as smtp.host is not set. Its admin can run "inboxmoat user reset-password".',
      );
    }
    const user = users.withEmail(email);
    if (!user || user.disabledAt !== null) return;
    if (strikes.add({ kind: "reset_mail", subject: user.email, window: HOUR }) > RESET_MAILS_PER_HOUR) return;
    const token = randomToken();
    db.insert(passwordResets)
      .values({ userId: user.id, tokenHash: hashToken(token), expiresAt: clock() + RESET_MINUTES * MINUTE })
      .run();
    // A link made from the request's Host header would lead wherever the requester liked.
    const link = publicLink(config.server, `/reset-password#${token}`);
    const step = link ? "open this link" : "paste this code on the Reset Password screen";
    const ending = `It works once, for ${RESET_MINUTES} minutes. If you did not ask for it, ignore this mail.`;
    notify(
      user,
      "Reset your Inboxmoat password",
      `To choose a new password, ${step}:\n\n${link ?? token}\n\n${ending}`,
    );
  }

  /** Whose password the code can reset. It is not used up. */
  userOfResetCode(pasted: string, ip: string): User {
    const { db, clock, users, blocks } = this.deps;
    const isLive = and(eq(passwordResets.tokenHash, hashToken(codeIn(pasted))), gt(passwordResets.expiresAt, clock()));
    const request = db.select().from(passwordResets).where(isLive).get();
    const user = request && users.get(request.userId);
    if (user?.disabledAt === null) return user;
    if (user) throw new UserError("forbidden", "This user has been disabled. Ask an admin.");
    // A blocked client gets this far, and must not fill the log.
    if (!blocks.refusal(ip)) blocks.noteFailure("wrong_link", { ip }, "Password reset");
    throw new UserError("forbidden", "This reset code is wrong, used or expired. Ask for a new one.");
  }

  /** Returns the user, with the new password. */
  async completeReset(pasted: string, password: string, ip: string): Promise<User> {
    const user = this.userOfResetCode(pasted, ip);
    await this.reset(user, password, ip);
    return this.deps.users.get(user.id);
  }

  prune(): void {
    this.deps.db.delete(passwordResets).where(lte(passwordResets.expiresAt, this.deps.clock())).run();
  }

  private async store(user: User, password: string, ip: string | null, spared?: SessionRow): Promise<void> {
    const { db, users, sessions, activity, notify } = this.deps;
    // Before the hash is awaited, so that no code works twice.
    db.delete(passwordResets).where(eq(passwordResets.userId, user.id)).run();
    users.update(user, { passwordHash: await hashPassword(password) });
    sessions.endAll(user, spared);
    activity.record("password_changed", { ip, user }, spared ? undefined : "Reset");
    if (ip !== null) notify(user, "Your Inboxmoat password was changed", `It was changed from ${ip}.\n\n${IF_NOT_YOU}`);
  }
}
