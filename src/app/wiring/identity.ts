import { createSmsGateway } from "../../adapters/sms/gateway";
import { createMailer } from "../../adapters/smtp/mailer";
import { AccessRuleStore } from "../../features/auth/access-rules";
import { ApiTokens } from "../../features/auth/api-tokens";
import { Callers } from "../../features/auth/callers";
import { FirstRun } from "../../features/auth/first-run";
import { KnownBrowsers } from "../../features/auth/known-browsers";
import { createNotify } from "../../features/auth/notices";
import { PasswordChecks } from "../../features/auth/password-checks";
import { Passwords } from "../../features/auth/passwords";
import { createSession } from "../../features/auth/session";
import { Sessions } from "../../features/auth/sessions";
import { createSignIn } from "../../features/auth/sign-in";
import { Users } from "../../features/auth/users";
import { Bodies } from "../../features/guard/bodies";
import { Gate } from "../../features/guard/gate";
import { ActivityLog } from "../../features/intrusion/activity";
import { Blocks } from "../../features/intrusion/blocks";
import { Strikes } from "../../features/intrusion/strikes";
import { Factors } from "../../features/mfa/factors";
import { SentCodes } from "../../features/mfa/sent-codes";
import { TwoFactor } from "../../features/mfa/service";
import { SingleSignOn } from "../../features/sso/service";
import { Invitations } from "../../features/users/invitations";
import { Registrar } from "../../features/users/registrar";
import type { Platform } from "../platform";

/** Sign-in, two-factor, single sign-on and the server's own defences. */
export function wireIdentity({
  config,
  clock,
  log,
  db,
  secrets,
  pool,
  budget,
  peers,
  scheduler,
  integrations,
}: Platform) {
  const mailer = createMailer(config.smtp, integrations);
  const notify = createNotify(mailer, log);
  const users = new Users({ db, clock });
  const sessions = new Sessions({ db, clock, config });
  const apiTokens = new ApiTokens({ db, clock });
  const accessRules = new AccessRuleStore({ db, config });
  const strikes = new Strikes({ db, clock });
  const activity = new ActivityLog({ db, clock, log, config });
  const blocks = new Blocks({ config, strikes, activity });
  const callers = new Callers({ peers, sessions, apiTokens, accessRules });
  const knownBrowsers = new KnownBrowsers({ clock, config, secrets, users });
  const firstRun = new FirstRun(users, blocks);
  const passwords = new Passwords({
    db,
    clock,
    config,
    mailer,
    notify,
    users,
    sessions,
    apiTokens,
    strikes,
    blocks,
    activity,
  });
  const passwordChecks = new PasswordChecks({ clock, config, users, strikes, blocks });
  const sentCodes = new SentCodes({ clock, mailer, strikes, sendText: createSmsGateway(config.sms, integrations) });
  const factors = new Factors({ db, clock, secrets });
  const twoFactor = new TwoFactor({
    clock,
    config,
    notify,
    users,
    sessions,
    accessRules,
    passwordChecks,
    factors,
    sentCodes,
    strikes,
    blocks,
    activity,
  });
  const invitations = new Invitations({ db, clock, mailer, users, activity });
  const registrar = new Registrar({ users, firstRun, accessRules, invitations, strikes, blocks, activity });
  const sso = new SingleSignOn({
    db,
    clock,
    config,
    log,
    notify,
    secrets,
    integrations,
    users,
    sessions,
    firstRun,
    invitations,
    registrar,
    activity,
  });
  const bodies = new Bodies({ clock, budget, messageBytes: pool.limits.messageBytes });
  const gate = new Gate({ clock, config, peers, bodies, callers, knownBrowsers, blocks, activity });
  const session = createSession(callers);
  const signIn = createSignIn({ sessions, callers, activity });

  scheduler.add({
    name: "identity",
    cron: "17 * * * *",
    run() {
      for (const store of [sessions, passwords, strikes, activity, sentCodes, invitations]) store.prune();
    },
  });
  return {
    mailer,
    users,
    sessions,
    apiTokens,
    accessRules,
    activity,
    strikes,
    blocks,
    callers,
    knownBrowsers,
    firstRun,
    passwords,
    passwordChecks,
    twoFactor,
    invitations,
    registrar,
    sso,
    gate,
    session,
    signIn,
  };
}

export type IdentityArea = ReturnType<typeof wireIdentity>;
