import type { z } from "zod";
import { createApplication } from "../app/application";
import type { Core } from "../app/wiring/core";
import { NewPassword } from "../contracts/auth";
import { EmailAddress } from "../contracts/common";
import type { User } from "../platform/database/schema/users";
import { UserError } from "../platform/errors";
import { readCommandLine } from "./command";

export const usage = `inboxmoat user add EMAIL [--admin] --password-stdin
       inboxmoat user reset-password EMAIL --password-stdin
       inboxmoat user reset-two-factor EMAIL
       inboxmoat user list

Each takes --config FILE, and works while the server runs. A password is read from standard input, so that it stays
out of the shell's history. A reset ends the user's sessions; a password reset also revokes their API tokens.`;

interface Request {
  email: string;
  password: string;
  isAdmin: boolean;
}

interface Action {
  needs: ("email" | "password")[];
  /** Returns what to print. */
  run(core: Core, request: Request): string | Promise<string>;
}

function existing({ users }: Core, email: string): User {
  const user = users.withEmail(email);
  if (!user) throw new UserError("not_found", `There is no user ${email}. "inboxmoat user list" shows them all.`);
  return user;
}

const describe = ({ email, role, twoFactorSince, disabledAt }: User): string =>
  [email, role, twoFactorSince && "two-factor", disabledAt && "disabled"].filter(Boolean).join("\t");

const ACTIONS: Record<string, Action> = {
  add: {
    needs: ["email", "password"],
    async run({ users, activity }, { email, password, isAdmin }) {
      const user = await users.add(email, password, isAdmin ? "admin" : "member");
      activity.record("user_changed", { ip: null, user }, `Added as ${user.role}`);
      return `Added ${email} as ${isAdmin ? "an admin" : "a member"}.`;
    },
  },
  "reset-password": {
    needs: ["email", "password"],
    async run(core, { email, password }) {
      await core.passwords.reset(existing(core, email), password, null);
      const hint = ' Some IP addresses are blocked. If theirs is one, "inboxmoat unblock" shows it and can lift that.';
      return `${email} has the new password.${core.blocks.blocked().length > 0 ? hint : ""}`;
    },
  },
  "reset-two-factor": {
    needs: ["email"],
    run(core, { email }) {
      core.twoFactor.reset(existing(core, email), { ip: null });
      return `Two-factor is off for ${email}, who can now enrol again.`;
    },
  },
  list: { needs: [], run: ({ users }) => users.all().map(describe).join("\n") || "There are no users yet." },
};

function checked(noun: string, schema: z.ZodType<string>, text: string | undefined): string {
  const { data, error } = schema.safeParse(text);
  if (error) throw new UserError("invalid", `The ${noun} ${error.issues[0]?.message}.`);
  return data;
}

export async function run(args: string[]): Promise<number> {
  const { flags, positionals, config } = readCommandLine(args, {
    admin: { type: "boolean" },
    "password-stdin": { type: "boolean" },
  });
  const [name = "", ...addresses] = positionals;
  const action = Object.hasOwn(ACTIONS, name) ? ACTIONS[name] : undefined;
  const given = [...addresses.map(() => "email"), ...(flags["password-stdin"] ? ["password"] : [])];
  if (!action || String(given) !== String(action.needs) || (flags.admin && name !== "add"))
    throw new UserError("invalid", `Usage: ${usage}`);
  const email = addresses[0] === undefined ? "" : checked("email", EmailAddress, addresses[0]);
  const password = flags["password-stdin"]
    ? checked("password", NewPassword, (await Bun.stdin.text()).replace(/\r?\n$/, ""))
    : "";

  const { core } = createApplication(config);
  try {
    console.log(await action.run(core, { email, password, isAdmin: flags.admin ?? false }));
  } finally {
    await core.lifecycle.stop();
  }
  return 0;
}
