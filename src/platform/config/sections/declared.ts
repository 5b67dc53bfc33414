import { z } from "zod";
import { AccountOwner, ImapSecurity, NewImapAccount } from "../../../contracts/accounts";
import { EmailAddress } from "../../../contracts/common";
import { Language } from "../../../contracts/languages";
import { RuleAction, RuleDraft, RuleField } from "../../../contracts/rules";
import { THREAT_LEVELS } from "../../../contracts/verdict";
import { oneOf, section } from "../values";

const level = (description: string, example: string) =>
  oneOf([...THREAT_LEVELS, "off"])
    .optional()
    .describe(description)
    .meta({ examples: [example] });

const flag = (description: string) =>
  z
    .boolean()
    .optional()
    .describe(description)
    .meta({ examples: [true] });

const POLICY = {
  mark_level: level("New mail from this level up gets a warning beside it.", "medium"),
  quarantine_level: level("New mail from this level up is quarantined.", "high"),
  digest: flag("Tell the owner in a note what was quarantined. Without it, declared mailboxes alone are told."),
  check_folder: flag("Make the folder Inboxmoat Check, into which the owner drags a message to ask about it."),
};

export const MailboxEntry = section("A mailbox to scan and watch. Repeat the block for each.", {
  email: EmailAddress.describe("Its address.").meta({ examples: ["anna@example.com"] }),
  host: NewImapAccount.shape.imapServer.describe("Its IMAP server.").meta({ examples: ["imap.example.com"] }),
  port: z.coerce
    .number("must be a number")
    .int()
    .min(1)
    .max(65535)
    .optional()
    .describe("Its port, if that is not 993 for ssl or 143 for the others.")
    .meta({ examples: [993] }),
  security: oneOf(ImapSecurity.options).default("ssl").describe("How the connection is encrypted."),
  username: NewImapAccount.shape.username
    .describe('The login, if it is not the address. With a Dovecot master user, "MAILBOX*MASTER".')
    .meta({ examples: ["anna@example.com*inboxmoat"] }),
  password_file: z
    .string()
    .trim()
    .min(1)
    .describe("A file that holds only the password. A relative path starts at this file's folder.")
    .meta({ examples: ["/run/secrets/anna"] }),
  pinned_fingerprint: z
    .string()
    .trim()
    .overwrite((pasted) => pasted.replace(/^sha256 fingerprint=/i, ""))
    .regex(/^([\da-f]{2}[: ]?){32}$/i, "must be a SHA-256 fingerprint, of 64 hexadecimal digits")
    .optional()
    .describe("The SHA-256 fingerprint of a self-signed or private certificate to accept."),
  user: EmailAddress.optional()
    .describe("The user of this server who looks after it, if that is not the first admin.")
    .meta({ examples: ["admin@example.com"] }),
  owner_name: AccountOwner.shape.ownerName
    .unwrap()
    .optional()
    .describe("The person who reads it, as notes greet them.")
    .meta({ examples: ["Anna"] }),
  language: oneOf(Language.options)
    .optional()
    .describe("The language of those notes.")
    .meta({ examples: ["en"] }),
  ...POLICY,
  help_address: flag("Owners forward a message to this mailbox to ask about it."),
});

export const declaredSections = {
  policy: section("The policy of every mailbox that has none of its own, whether it is declared or not.", POLICY),
};

export const declaredLists = {
  mailboxes: MailboxEntry,
  rules: section("A rule for every user's mail. Repeat the block for each.", {
    action: oneOf(RuleAction.options)
      .describe("What the rule does.")
      .meta({ examples: ["block"] }),
    field: oneOf(RuleField.options)
      .describe("What it looks at.")
      .meta({ examples: ["domain"] }),
    value: RuleDraft.shape.value.describe("The address, domain or words.").meta({ examples: ["bad.example"] }),
    level: oneOf(THREAT_LEVELS).default("low").describe("For a block: the least level of the threat."),
    allows_unauthenticated: z
      .boolean()
      .default(false)
      .describe("For an allow rule: it also holds for mail that anyone could have forged."),
    allowsUnauthenticated: z.boolean().default(false).describe("The same, as the API spells it."),
  }),
};
