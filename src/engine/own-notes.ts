/** The sender of the notes that Inboxmoat places in a mailbox. No server on the Internet can have this domain. */
export const NOTE_DOMAIN = "inboxmoat.invalid";
export const NOTE_SENDER = { name: "Inboxmoat", address: `no-reply@${NOTE_DOMAIN}` } as const;
