/** What Exchange serves for an item that it cannot convert. It holds the item's UID, so a move changes its bytes. */
export const exchangePlaceholder = (uid: number, subject: string): string =>
  [
    "MIME-Version: 1.0",
    'Content-Type: text/plain; charset="us-ascii"',
    "From: Microsoft Exchange Server",
    "To: user@example.org",
    "Subject: Retrieval using the IMAP4 protocol failed for the following message:",
    ` ${uid}`,
    "",
    "The server couldn't retrieve the following message:",
    "",
    `Subject: "${subject}"`,
    "",
  ].join("\r\n");
