import { MailError, type SourceFolder } from "../../adapters/mail-source";
import type { NewImapAccount } from "../../contracts/accounts";
import { providerOfHost } from "../../contracts/providers";
import { type MailboxAddress, type Mailboxes, withMailbox } from "../../mailbox/mailboxes";
import { UserError } from "../../platform/errors";

export interface WorkingLogin {
  username: string | null;
  password: string;
  folders: SourceFolder[];
}

/** Google and Yahoo show an app password as four groups of four letters; the spaces are not part of it. */
const SPACED_APP_PASSWORD = /^\s*([a-z]{4}\s+){3}[a-z]{4}\s*$/i;

const withoutSpaces = (password: string): string =>
  SPACED_APP_PASSWORD.test(password) ? password.replace(/\s/g, "") : password.trim();

const NEEDS_OAUTH =
  "Microsoft no longer accepts passwords or app passwords over IMAP. Connect this address with Outlook (OAuth2) instead.";

/** Where a form's mailbox is, with the usual port and security for those that it leaves out. */
export function addressOf(form: Omit<NewImapAccount, "password">): Omit<MailboxAddress, "userId"> {
  const security = form.security ?? "ssl";
  return {
    email: form.email,
    host: form.imapServer,
    port: form.imapPort ?? (security === "ssl" ? 993 : 143),
    security,
    username: form.username || null,
    pinnedFingerprint: form.pinnedFingerprint || null,
  };
}

/** For a login that is stored without being tried. */
export function passwordAsMeant(host: string, password: string): string {
  const kind = providerOfHost(host)?.password;
  if (kind === "none") throw new UserError("invalid", NEEDS_OAUTH);
  return kind === "app" ? withoutSpaces(password) : password;
}

/** The forms to try, the likeliest first. There are at most two, so that no provider counts many failures. */
function loginForms({ host, email, username }: MailboxAddress, password: string): Omit<WorkingLogin, "folders">[] {
  const provider = providerOfHost(host);
  const tidy = withoutSpaces(password);
  if (provider?.name === "iCloud" && !username) {
    return [email.split("@")[0] ?? email, null].map((name) => ({ username: name, password: tidy }));
  }
  const passwords = provider?.password === "app" ? [tidy] : [...new Set([password, tidy])];
  return passwords.map((form) => ({ username, password: form }));
}

/** Signs in and lists the folders, so that only an account that works is saved. */
export async function testLogin(
  mailboxes: Mailboxes,
  mailbox: MailboxAddress,
  password: string,
): Promise<WorkingLogin> {
  if (providerOfHost(mailbox.host)?.password === "none") throw new MailError("oauth_needed", NEEDS_OAUTH);
  let refusal: unknown;
  for (const form of loginForms(mailbox, password)) {
    try {
      const opening = mailboxes.connect({ ...mailbox, username: form.username }, { password: form.password });
      return { ...form, folders: await withMailbox(opening, (source) => source.folders()) };
    } catch (error) {
      if (!(error instanceof MailError) || !["wrong_password", "app_password_needed"].includes(error.code)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}
