export type Side = "top" | "bottom" | "left" | "right";

export interface TourStep {
  id: string;
  title: string;
  description: string;
  route: string;
  /** The `data-tour` value of the element to highlight. Each exists in an empty account too. */
  target: string;
  /** Where the step's card goes, if there is room. */
  position: Side;
  /** Something to try afterwards. */
  action?: string;
}

export interface Tour {
  id: string;
  title: string;
  description: string;
  category: "getting-started" | "features" | "security";
  steps: TourStep[];
}

export const TOURS: Tour[] = [
  {
    id: "getting-started",
    title: "Getting Started",
    description: "Find your way around, and meet ARIA.",
    category: "getting-started",
    steps: [
      {
        id: "dashboard",
        title: "Your dashboard",
        description:
          "The security score sums up your open threats, breaches, coverage and sign-in, and says what would raise it.",
        route: "/",
        target: "dashboard",
        position: "bottom",
      },
      {
        id: "navigation",
        title: "Five tabs",
        description:
          "Scan your mail, review threats, manage accounts and see when you are targeted. Settings are in the menu at the top right.",
        route: "/",
        target: "navigation",
        position: "top",
      },
      {
        id: "scan-button",
        title: "Start with a scan",
        description: "After a mailbox's first scan, Inboxmoat keeps checking its new mail by itself.",
        route: "/",
        target: "scan-button",
        position: "bottom",
        action: "No mailbox to hand? The Accounts page offers a sample.",
      },
      {
        id: "aria",
        title: "Ask ARIA",
        description: "ARIA answers questions about your threats, about this app and about email security.",
        route: "/",
        target: "aria",
        position: "top",
        action: "Try “What is phishing?”",
      },
    ],
  },
  {
    id: "email-scanning",
    title: "Email Scanning",
    description: "Connect a mailbox, scan it and deal with what is found.",
    category: "features",
    steps: [
      {
        id: "connect-accounts",
        title: "Connect your accounts",
        description: "Any mailbox that speaks IMAP will do. Nothing changes in how your mail is delivered.",
        route: "/email-accounts",
        target: "connect-account",
        position: "bottom",
        action: "Gmail, iCloud and Yahoo want an app password.",
      },
      {
        id: "scan-type",
        title: "Choose a scan type",
        description: "A Quick Scan reads the last 24 hours, a Full Scan the entire history. Neither changes your mail.",
        route: "/scan",
        target: "scan-type",
        position: "bottom",
      },
      {
        id: "threat-results",
        title: "Read the results",
        description:
          "Critical is malware or proven impersonation, high is likely phishing, medium is suspicious, and low is spam.",
        route: "/threats",
        target: "threat-results",
        position: "bottom",
        action: "The arrow on a threat shows its evidence.",
      },
      {
        id: "threat-actions",
        title: "Act on a threat",
        description:
          "Quarantine it, delete it or mark it as safe. Delete only moves mail to Trash, and each action has an Undo.",
        route: "/threats",
        target: "threat-actions",
        position: "top",
      },
    ],
  },
  {
    id: "security-analytics",
    title: "Security Analytics",
    description: "See when, and in which mailbox, threats arrive.",
    category: "security",
    steps: [
      {
        id: "heatmap-overview",
        title: "The heatmap",
        description: "One row for each account and one column for each stretch of time, coloured by risk.",
        route: "/security-heatmap",
        target: "heatmap",
        position: "top",
        action: "Choose a cell to list its threats.",
      },
      {
        id: "time-range",
        title: "Time range",
        description: "Look at the last 24 hours, 7 days or 30 days, in your own time zone.",
        route: "/security-heatmap",
        target: "heatmap-range",
        position: "bottom",
      },
      {
        id: "threat-types",
        title: "Threat types",
        description: "Narrow the map to phishing, malware, spam or suspicious mail.",
        route: "/security-heatmap",
        target: "heatmap-types",
        position: "bottom",
      },
      {
        id: "pattern-insights",
        title: "Patterns",
        description: "Once there is enough mail, this shows the hours at which you should be most careful.",
        route: "/security-heatmap",
        target: "heatmap-patterns",
        position: "right",
      },
    ],
  },
];
