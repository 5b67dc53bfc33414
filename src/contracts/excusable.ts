/** The signals that a user can excuse. A protected address that fails authentication is not among them. */
export const EXCUSABLE_SIGNALS = [
  "identity.borrowed_name",
  "identity.lookalike_domain",
  "identity.forged_domain",
] as const;
