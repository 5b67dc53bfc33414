import { rmSync } from "node:fs";
import { createApplication } from "../../app/application";
import type { Analysis } from "../../engine/analysis";
import { loadConfig } from "../../platform/config/load";
import type { Message } from "../../platform/database/schema/mail";
import { PASSWORD } from "../../testing/client";
import { environmentOf, temporaryFolder } from "../../testing/settings";

export interface LabelledMail {
  file: string;
  isUnwanted: boolean;
  analysis: Analysis;
}

export interface Mistakes {
  missed: string[];
  falseAlarms: string[];
}

export const mistakesAmong = (mail: LabelledMail[], isFlagged: (one: LabelledMail) => boolean): Mistakes => ({
  missed: mail.filter((one) => one.isUnwanted && !isFlagged(one)).map(({ file }) => file),
  falseAlarms: mail.filter((one) => !one.isUnwanted && isFlagged(one)).map(({ file }) => file),
});

const dateOf = ({ analysis }: LabelledMail): number => analysis.envelope.sentAt ?? 0;

/**
 * Delivers the mail, oldest first, to one mailbox of the real application. A user who corrects marks each false alarm
 * as safe and moves each missed message to Junk, before the next message arrives.
 */
export async function replay(mail: LabelledMail[], { corrects }: { corrects: boolean }): Promise<Mistakes> {
  const dataDir = temporaryFolder();
  const { core } = createApplication(loadConfig(environmentOf({ "data.dir": dataDir, "log.level": "error" })));
  try {
    const user = await core.users.add("replay@home.example", PASSWORD, "member");
    const account = core.accounts.add({ userId: user.id, provider: "files", email: user.email, path: dataDir });
    const inbox = core.folders.adoptValidity(core.folders.remember(account.id, { path: "INBOX", role: "inbox" }).id, 1);
    if (!inbox) throw new Error("The inbox was not stored.");
    const stored: Message[] = [];
    const threatIds = new Map<number | null, number>();
    core.events.on("messages.scanned", ({ messages }) => stored.push(...messages));
    core.events.on("threats.found", ({ threats }) => threats.map(({ id, messageId }) => threatIds.set(messageId, id)));

    const flagged = new Set<LabelledMail>();
    for (const one of mail.toSorted((a, b) => dateOf(a) - dateOf(b) || a.file.localeCompare(b.file))) {
      const copy = { uid: stored.length + 1, fingerprint: one.file, receivedAt: dateOf(one), size: 0 };
      core.recorder.record(account, inbox, [{ ...copy, analysis: one.analysis }]);
      const message = stored.at(-1) as Message;
      const threatId = threatIds.get(message.id);
      if (threatId) flagged.add(one);
      if (!corrects) continue;
      if (threatId && !one.isUnwanted) await core.actions.perform(user, "safe", [threatId]);
      if (!threatId && one.isUnwanted) core.ledger.noteJunked(account, message);
    }
    return mistakesAmong(mail, (one) => flagged.has(one));
  } finally {
    await core.lifecycle.stop();
    rmSync(dataDir, { recursive: true, force: true });
  }
}
