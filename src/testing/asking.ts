import type { ImapFlow } from "imapflow";
import { CHECK_NAME } from "../adapters/mail-source";
import type { AccountChanges } from "../contracts/accounts";
import type { CheckFolderState, Question } from "../contracts/questions";
import { eventually } from "./eventually";
import type { GuardedMailbox } from "./guarded-mailbox";
import { notesIn, type SeenNote } from "./notes";

/** Switches the check folder on, and returns its path once it is there. */
export async function makeCheckFolder(mailbox: GuardedMailbox, changes: AccountChanges = {}): Promise<string> {
  await mailbox.change({ hasCheckFolder: true, ...changes });
  const state = (): Promise<CheckFolderState> =>
    mailbox.client.get(`/api/email-accounts/${mailbox.account.id}/check-folder`);
  await eventually(async () => (await state()).paths.length > 0);
  return (await state()).paths[0] ?? "";
}

export const drag =
  (range: string, to = CHECK_NAME) =>
  (client: ImapFlow): Promise<unknown> =>
    client.messageMove(range, to);

/** Those asked in this mailbox, oldest first. */
export async function questionsIn({ client, account }: GuardedMailbox): Promise<Question[]> {
  const all = await client.get<Question[]>("/api/questions?limit=1000");
  return all.filter(({ accountId }) => accountId === account.id).reverse();
}

/** Waits until so many questions have been answered or refused. */
export async function questionsEnded(mailbox: GuardedMailbox, count: number): Promise<Question[]> {
  await eventually(async () => (await questionsIn(mailbox)).filter(({ state }) => state !== "waiting").length >= count);
  return questionsIn(mailbox);
}

export async function answersIn({ dovecot, account }: GuardedMailbox): Promise<SeenNote[]> {
  return (await notesIn(dovecot, account.email)).filter(({ path }) => path === "INBOX");
}
