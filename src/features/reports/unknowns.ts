import type { Analysis } from "../../engine/analysis";

type Seen = Pick<Analysis, "topAuthservId" | "linkHosts"> & { senderEmail: string };

/** What a verdict had to do without, for want of the headers that a mail server writes. Empty if they were there. */
export function unknownsOf({ topAuthservId, linkHosts, senderEmail }: Seen, isPasted: boolean): string[] {
  if (topAuthservId !== null && !isPasted) return [];
  const hasLinks = linkHosts.length > 0;
  const noProof = isPasted
    ? "pasted text proves nothing about its sender"
    : "it has no mail server's results for SPF, DKIM or DMARC";
  return [
    senderEmail
      ? `Whether it really came from ${senderEmail}: anyone can write that address, and ${noProof}.`
      : "Who sent it, and whether you know them: there is no sender's address to check.",
    ...(isPasted ? ["Any attachment, and where a button or linked words lead: copying leaves those behind."] : []),
    ...(hasLinks ? ["What is on the linked page, or where it sends you next: links are never opened."] : []),
  ];
}
