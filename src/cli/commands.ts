import type { Command } from "./command";

/** Each is loaded only when it runs, so that `check` does not pay for the server. */
export const COMMANDS: Record<string, { summary: string; load(): Promise<Command> }> = {
  serve: { summary: "Run the server", load: () => import("./serve") },
  check: { summary: "Judge mail in files, with no server", load: () => import("./check") },
  filter: { summary: "Put a verdict on one message that is piped through", load: () => import("./filter") },
  doctor: { summary: "Check the config, data, mailboxes and integrations", load: () => import("./doctor") },
  health: { summary: "Ask the running server whether it is well", load: () => import("./health") },
  backup: { summary: "Write a backup, also while serving", load: () => import("./backup") },
  restore: { summary: "Replace the data with a backup", load: () => import("./restore") },
  user: { summary: "Manage users", load: () => import("./user") },
  account: { summary: "Add and list mailboxes", load: () => import("./account") },
  unblock: { summary: "Lift blocks on addresses and users", load: () => import("./unblock") },
  key: { summary: "Rotate the encryption key, or carry on without a lost one", load: () => import("./key") },
};
