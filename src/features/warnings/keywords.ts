import type { ImapMailbox } from "../../adapters/imap/mailbox";
import type { FolderUids } from "../../adapters/imap/moves";
import { MailError } from "../../adapters/mail-source";
import type { ThreatType } from "../../contracts/verdict";
import type { Location } from "../../mailbox/locations";
import { type FoundCopy, MessageFinder, unlessClosed } from "../../mailbox/moving/finder";
import { isSameMessage } from "../../mailbox/rewrites";
import type { Message } from "../../platform/database/schema/mail";
import { JUNK_KEYWORD } from "../../platform/database/schema/notes";

export const keywordFor = (type: ThreatType): string => (type === "spam" ? JUNK_KEYWORD : "$Phishing");

const uidsOf = ({ path, uidValidity, uid }: Omit<FoundCopy, "fingerprint">): FolderUids => ({
  path,
  uidValidity,
  uids: [uid],
});

/**
 * Sets and clears one keyword, over one connection, on copies that it has read and identified. It stores nothing of
 * where it finds them: the next sync must still see what the owner has moved.
 */
export class Keywords {
  private readonly finder: MessageFinder;

  constructor(
    private readonly mailbox: ImapMailbox,
    maxBytes: number,
  ) {
    this.finder = new MessageFinder(mailbox, maxBytes);
  }

  /** Those of the places at which the message still lies. */
  async confirm(message: Message, places: Location[]): Promise<FoundCopy[]> {
    const copies: FoundCopy[] = [];
    for (const place of places) copies.push(...((await this.finder.identify(uidsOf(place)).catch(unlessClosed)) ?? []));
    return copies.filter(
      ({ fingerprint, identity }) =>
        fingerprint === message.fingerprint || (identity && isSameMessage(identity, message)),
    );
  }

  /** Whether a copy has the keyword already, or a mail app's word to the contrary. */
  async isSpokenFor(copies: FoundCopy[], keyword: string): Promise<boolean> {
    const names = [keyword, ...(keyword === JUNK_KEYWORD ? ["$NotJunk"] : [])].map((name) => name.toLowerCase());
    for (const copy of copies) {
      const flags = await this.mailbox.moves.flagsOf(uidsOf(copy));
      if (flags.some((flag) => names.includes(flag.toLowerCase()))) return true;
    }
    return false;
  }

  /** Returns on how many copies the server did it. Exchange, for one, keeps no keywords. */
  async set(copies: FoundCopy[], keyword: string, isOn: boolean): Promise<number> {
    let done = 0;
    for (const copy of copies) {
      try {
        await this.mailbox.moves.setKeyword(uidsOf(copy), keyword, isOn);
        done++;
      } catch (error) {
        if (!(error instanceof MailError) || error.code !== "command_refused") throw error;
      }
    }
    return done;
  }

  /** A keyword travels with its message, also to folders that no scan reads. Returns whether all copies lost it. */
  async clear(message: Message, places: Location[], keyword: string): Promise<boolean> {
    const known = await this.confirm(message, places);
    const elsewhere = (await this.mailbox.folders())
      .filter(({ kind = "own", path }) => kind === "own" && !known.some((copy) => copy.path === path))
      .map(({ path }) => path);
    const copies = [...known, ...(await this.finder.search(elsewhere, [message]))];
    return (await this.set(copies, keyword, false)) === copies.length;
  }
}
