import type { Improvement } from "../../contracts/analytics";
import type { ThreatLevel } from "../../contracts/verdict";
import { counted } from "../../contracts/wording";

export interface Posture {
  /** Critical threats of any age, since old malware still runs, and the others that are recent. */
  open: Record<ThreatLevel, number>;
  /** The open threats that are neither. */
  old: number;
  /** When "recent" begins. */
  since: string;
  breaches: number;
  mailboxes: number;
  /** Paused, failing or never scanned. */
  unprotected: number;
  /** Partly protected. */
  partial: number;
  /** Of those, the ones that lack nothing but a full scan. */
  withoutFullScan: number;
  hasTwoFactor: boolean;
}

const rising = (count: number, first: number, each: number, most: number): number =>
  count === 0 ? 0 : Math.min(most, first + Math.floor(each * (count - 1)));

function gapStep({ partial, withoutFullScan }: Posture): Omit<Improvement, "points"> {
  const mailboxes = counted(partial, "mailbox", "mailboxes");
  return withoutFullScan === partial
    ? { id: "history", title: `Run a full scan of ${mailboxes}`, href: "/scan" }
    : { id: "gaps", title: `Close the gaps in ${mailboxes}`, href: "/email-accounts" };
}

/**
 * What stands between a user and a score of 100. The ceilings add up to exactly 100, so each step gains what it
 * promises. One critical threat, or no protected mailbox, costs enough on its own to leave the top band.
 */
export function improvementsOf(posture: Posture): Improvement[] {
  const { open, old, since, breaches, mailboxes, unprotected, partial, hasTwoFactor } = posture;
  const ofLevel = (level: ThreatLevel, title: string, points: number): Improvement => ({
    ...{ id: level, title, points },
    href: `/threats?status=open&level=${level}${level === "critical" ? "" : `&since=${since}`}`,
  });
  const steps: Improvement[] = [
    ofLevel("critical", `Deal with ${counted(open.critical, "critical threat")}`, rising(open.critical, 25, 1, 28)),
    ofLevel("high", `Deal with ${counted(open.high, "recent high-risk threat")}`, rising(open.high, 6, 1, 15)),
    ofLevel("medium", `Review ${counted(open.medium, "recent suspicious message")}`, rising(open.medium, 1, 1, 5)),
    ofLevel("low", `Clear out ${counted(open.low, "recent low-risk message")}`, rising(open.low, 1, 0.1, 2)),
    {
      id: "old",
      title: `Clean up ${counted(old, "older threat")}${open.critical > 0 ? " below critical" : ""}`,
      points: rising(old, 1, 0.01, 2),
      href: "/review",
    },
    {
      id: "breaches",
      title: `Respond to ${counted(breaches, "data breach", "data breaches")}`,
      points: rising(breaches, 5, 1, 10),
      href: "/threats?status=open&type=dark_web_exposure",
    },
    {
      id: "coverage",
      title: `Bring ${counted(unprotected, "mailbox", "mailboxes")} under protection`,
      points: unprotected === 0 ? 0 : Math.ceil((25 * unprotected) / mailboxes),
      href: "/email-accounts",
    },
    { ...gapStep(posture), points: partial === 0 ? 0 : 3 },
    {
      id: "two_factor",
      title: "Turn on two-factor sign-in",
      points: hasTwoFactor ? 0 : 10,
      href: "/settings/security",
    },
  ];
  return steps.filter(({ points }) => points > 0).toSorted((a, b) => b.points - a.points);
}

export const scoreOf = (improvements: Improvement[]): number =>
  improvements.reduce((score, { points }) => score - points, 100);
