/** What `GET /api/events` names as changed. Each of its events is a JSON array of these. */
export type LiveTopic =
  "accounts" | "scans" | "threats" | "actions" | "rules" | "alerts" | "achievements" | "questions";
