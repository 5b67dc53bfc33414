import { and, eq, gt, lte, type SQL } from "drizzle-orm";
import type { Mailer } from "../../adapters/smtp/mailer";
import type { Role } from "../../contracts/auth";
import type { Invitation, IssuedInvitation } from "../../contracts/users";
import { type Clock, DAY, isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { type InvitationRow, invitations } from "../../platform/database/schema/identity";
import type { User } from "../../platform/database/schema/users";
import { found, messageOf, UserError } from "../../platform/errors";
import { hashToken, randomToken } from "../../platform/secrets";
import type { Caller } from "../auth/callers";
import type { Users } from "../auth/users";
import type { ActivityLog } from "../intrusion/activity";

const LIFETIME_DAYS = 7;

const present = ({ id, email, role, expiresAt }: InvitationRow): Invitation => ({
  ...{ id, email, role },
  expiresAt: isoTime(expiresAt),
});

export class Invitations {
  constructor(
    private readonly deps: { db: Database; clock: Clock; mailer: Mailer | null; users: Users; activity: ActivityLog },
  ) {}

  /** Replaces an earlier invitation to the address. `page` is the full address of the registration screen. */
  async invite(admin: Caller, email: string, role: Role, page: string): Promise<IssuedInvitation> {
    const { db, clock, users, activity } = this.deps;
    if (users.withEmail(email)) throw new UserError("conflict", `There is a user with the address ${email} already.`);
    const token = randomToken();
    const set = {
      role,
      tokenHash: hashToken(token),
      invitedBy: admin.user.id,
      expiresAt: clock() + LIFETIME_DAYS * DAY,
    };
    const row = db
      .insert(invitations)
      .values({ email, ...set })
      .onConflictDoUpdate({ target: invitations.email, set })
      .returning()
      .get();
    activity.record("user_changed", admin, `Invited ${email} as ${role}`);
    // A fragment reaches no proxy's log.
    const link = `${page}#${token}`;
    return { ...present(row), link, message: await this.mail(admin.user, email, link) };
  }

  list(): Invitation[] {
    return this.live().all().map(present);
  }

  withToken(token: string): InvitationRow | undefined {
    return this.live(eq(invitations.tokenHash, hashToken(token))).get();
  }

  withEmail(email: string): InvitationRow | undefined {
    return this.live(eq(invitations.email, email)).get();
  }

  delete(id: number): InvitationRow {
    return found(this.deps.db.delete(invitations).where(eq(invitations.id, id)).returning().get(), "invitation");
  }

  withdrawAllBy(admin: User): void {
    this.deps.db.delete(invitations).where(eq(invitations.invitedBy, admin.id)).run();
  }

  withdrawTo(email: string): void {
    this.deps.db.delete(invitations).where(eq(invitations.email, email)).run();
  }

  prune(): void {
    this.deps.db.delete(invitations).where(lte(invitations.expiresAt, this.deps.clock())).run();
  }

  private live(where?: SQL) {
    const isLive = gt(invitations.expiresAt, this.deps.clock());
    return this.deps.db.select().from(invitations).where(and(isLive, where));
  }

  /** Returns what to tell the admin, who has the link either way. */
  private async mail(admin: User, to: string, link: string): Promise<string> {
    const { mailer } = this.deps;
    if (!mailer) return `This server sends no mail, so pass the link on to ${to} yourself.`;
    const text = `${admin.email} invites you to Inboxmoat, which checks your mailbox for phishing, malware and spam.

To create your account, open this link within ${LIFETIME_DAYS} days:

${link}`;
    return mailer.send({ to, subject: "You are invited to Inboxmoat", text }).then(
      () => `The link has been mailed to ${to}.`,
      (error: unknown) => `The link could not be mailed, so pass it on yourself. ${messageOf(error)}`,
    );
  }
}
