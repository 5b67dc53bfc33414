import type { Account, DeclaredSettings } from "../../platform/database/schema/accounts";
import { UserError } from "../../platform/errors";

const KEYS: Record<keyof DeclaredSettings, string> = {
  ownerName: "owner_name",
  language: "language",
  isHelpAddress: "help_address",
  quarantineLevel: "quarantine_level",
  markLevel: "mark_level",
  digest: "digest",
  hasCheckFolder: "check_folder",
};

/** The settings that the account's entry gives. Its login and its Active toggle are the file's as well. */
export const declaredSettings = ({ declaration, entry }: Account): DeclaredSettings =>
  (declaration === "declared" && entry?.settings) || {};

/** `remedy` is what to do in the file instead, such as "Take out its entry". */
export function refuseIfDeclared({ email, declaration, entry }: Account, remedy: string): void {
  if (declaration !== "declared") return;
  const place = `under [[mailboxes]] on line ${entry?.line}`;
  throw new UserError("conflict", `${email} is set in the server's config file. ${remedy} ${place}, and restart.`, {
    code: "declared_in_config",
  });
}

/** The next start would undo such a change. Sending the same value again is none. */
export function refuseDeclaredChanges(account: Account, changes: DeclaredSettings): void {
  const declared = declaredSettings(account);
  for (const name of Object.keys(declared) as (keyof DeclaredSettings)[]) {
    if (changes[name] !== undefined && changes[name] !== declared[name])
      refuseIfDeclared(account, `Change ${KEYS[name]}`);
  }
}
