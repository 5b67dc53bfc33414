import type { Achievement } from "../../contracts/achievements";

/** What achievements are measured by. None of them grows by repeating an act. */
export type Measure =
  | "mailboxes"
  | "fullScans"
  | "emails"
  | "activeDays"
  | "longestStreak"
  | "removals"
  | "paidRemovals"
  | "malware"
  | "phishing"
  | "paidSpam"
  | "breaches"
  | "clearances"
  | "reports"
  | "rules"
  | "twoFactor"
  | "policies";

export interface Goal {
  achievement: Achievement;
  measure: Measure;
  target: number;
}

const POINTS: Record<Achievement["rarity"], number> = { common: 25, rare: 75, epic: 200, legendary: 500 };

type Entry = [
  id: string,
  name: string,
  description: string,
  icon: Achievement["icon"],
  rarity: Achievement["rarity"],
  measure: Measure,
  target: number,
];

// Ids are stored, so they never change.
// biome-ignore format: a table reads best with one row a line
const ENTRIES: Record<Achievement["category"], Entry[]> = {
  scanning: [
    ["first_scan", "First Patrol", "Finish the first scan of a mailbox.", "scan-search", "common", "mailboxes", 1],
    ["full_scan", "Deep Dive", "Scan a mailbox's whole history.", "history", "common", "fullScans", 1],
    ["mailboxes_2", "Second Gate", "Scan two different mailboxes.", "mails", "rare", "mailboxes", 2],
    ["mailboxes_5", "Castle Keeper", "Scan five different mailboxes.", "mails", "epic", "mailboxes", 5],
  ],
  security: [
    ["first_removal", "First Catch", "Quarantine or delete a threat.", "shield-check", "common", "removals", 1],
    ["first_clearance", "Second Opinion", "Mark a wrongly flagged message as safe.", "mail-check", "common", "clearances", 1],
    ["first_report", "Town Crier", "Report an unwanted message.", "flag", "common", "reports", 1],
    ["first_rule", "House Rules", "Write a rule that blocks or allows mail.", "list-filter", "common", "rules", 1],
    ["two_factor", "Double Lock", "Keep two-factor sign-in turned on.", "key-round", "rare", "twoFactor", 1],
    ["policy", "Night Watch", "Keep automatic quarantine turned on for a mailbox.", "bot", "rare", "policies", 1],
    ["malware", "Bug Catcher", "Remove a message that carries malware.", "bug", "rare", "malware", 1],
    ["breach", "Damage Control", "Deal with a data breach.", "database-zap", "rare", "breaches", 1],
    ["phishing_10", "Off the Hook", "Remove 10 phishing messages.", "fishing-hook", "rare", "phishing", 10],
    ["spam_50", "Spring Clean", "Remove 50 spam messages. Up to ten a day count.", "mail-x", "rare", "paidSpam", 50],
    ["reports_25", "Neighbourhood Watch", "Report 25 unwanted messages.", "flag", "epic", "reports", 25],
  ],
  streak: [
    ["streak_3", "Warming Up", "Look after your mail 3 days in a row.", "flame", "common", "longestStreak", 3],
    ["streak_7", "Week on Guard", "Look after your mail 7 days in a row.", "flame", "rare", "longestStreak", 7],
    ["streak_30", "Month on Guard", "Look after your mail 30 days in a row.", "flame", "epic", "longestStreak", 30],
    ["streak_100", "Eternal Flame", "Look after your mail 100 days in a row.", "flame", "legendary", "longestStreak", 100],
  ],
  milestone: [
    ["emails_100", "Mail Sorter", "Protect 100 emails.", "inbox", "common", "emails", 100],
    ["emails_10000", "Postmaster", "Protect 10,000 emails.", "inbox", "rare", "emails", 10_000],
    ["emails_100000", "Archivist", "Protect 100,000 emails.", "inbox", "legendary", "emails", 100_000],
    ["removals_100", "Centurion", "Remove 100 threats. Up to ten a day count.", "medal", "epic", "paidRemovals", 100],
    ["removals_1000", "Master of the Moat", "Remove 1,000 threats. Up to ten a day count.", "medal", "legendary", "paidRemovals", 1000],
    ["days_50", "Old Hand", "Look after your mail on 50 different days.", "calendar-check", "epic", "activeDays", 50],
  ],
};

export const GOALS: Goal[] = (Object.keys(ENTRIES) as Achievement["category"][]).flatMap((category) =>
  ENTRIES[category].map(([id, name, description, icon, rarity, measure, target]) => ({
    achievement: { id, name, description, icon, category, rarity, points: POINTS[rarity] },
    measure,
    target,
  })),
);
