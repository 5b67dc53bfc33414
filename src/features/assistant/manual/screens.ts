/** The screens that ARIA links to, each with the headings of the manual that it belongs to. The first match wins. */
export const SCREENS: { link: string; topic: RegExp }[] = [
  { link: "[Profile](/settings/profile)", topic: /my data/i },
  { link: "[Users](/settings/users)", topic: /remove a user/i },
  { link: "[Is this real?](/check)", topic: /is this real/i },
  { link: "[Owners' Questions](/questions)", topic: /asking from a mail app/i },
  { link: "[Learning](/settings/learning)", topic: /learn from a folder/i },
  { link: "[Monthly Report](/monthly-report)", topic: /monthly report/i },
  { link: "[Protected Identities](/settings/identities)", topic: /protected identit/i },
  { link: "[Rules](/settings/rules)", topic: /\brules\b|a sender\?/i },
  { link: "[Breach Monitoring](/settings/breaches)", topic: /breach/i },
  { link: "[Sign-In & Security](/settings/security)", topic: /^two-factor|turn two-factor|my password or|sign out/i },
  { link: "[Alerts](/settings/alerts)", topic: /\balerts?\b/i },
  { link: "[Search Mail](/messages)", topic: /^search|was not flagged|every copy/i },
  { link: "[Action Log](/actions)", topic: /undo/i },
  { link: "[Heatmap](/security-heatmap)", topic: /heatmap/i },
  { link: "[Achievements](/gamification)", topic: /^points|achievement/i },
  { link: "[Dashboard](/)", topic: /dashboard|security score/i },
  {
    link: "[Accounts](/email-accounts)",
    topic:
      /(connect|add|remove|pause) a mailbox|sample mailbox|will not connect|partly protected|providers|folders|watching|automatic quarantine/i,
  },
  { link: "[Scan](/scan)", topic: /\bscans?\b/i },
  {
    link: "[Threats](/threats)",
    topic: /review|acting on|reports|corrections|quarantined|flagged|missed|message back|many threats/i,
  },
];

/** `titles` is a section's heading, then those above it. */
export const screenFor = (titles: string[]): string | undefined =>
  titles.map((title) => SCREENS.find(({ topic }) => topic.test(title))?.link).find(Boolean);
