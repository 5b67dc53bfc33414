import { Elysia } from "elysia";
import { accountRoutes } from "../../features/accounts/routes";
import { actionRoutes } from "../../features/actions/routes";
import { credentialRoutes } from "../../features/auth/credential-routes";
import { authRoutes } from "../../features/auth/routes";
import { guardRoutes } from "../../features/guard/routes";
import { mfaRoutes } from "../../features/mfa/routes";
import { policyRoutes } from "../../features/policy/routes";
import { scanRoutes } from "../../features/scans/routes";
import { ssoRoutes } from "../../features/sso/routes";
import { threatRoutes } from "../../features/threats/routes";
import { userAdminRoutes } from "../../features/users/admin-routes";
import { Members, type RestoreQuarantine } from "../../features/users/members";
import { profileRoutes } from "../../features/users/profile-routes";
import { registrationRoutes } from "../../features/users/registration-routes";
import type { Core } from "./core";

/** Sign-in, each user's own settings, and the admin's care of users. */
export function identityRoutes(core: Core) {
  const { config, clock, db, events, session, signIn, users, sessions, apiTokens, accessRules, callers } = core;
  const { knownBrowsers, firstRun, passwords, passwordChecks, twoFactor, invitations, registrar, sso } = core;
  const { gate, blocks, strikes, activity, accounts, accountView, removeAccount, actions } = core;
  const restoreQuarantine: RestoreQuarantine = (account) => actions.restoreQuarantine(account);
  const members = new Members({
    clock,
    events,
    users,
    sessions,
    invitations,
    accounts,
    accountView,
    activity,
    blocks,
    strikes,
    removeAccount,
    restoreQuarantine,
  });
  return new Elysia()
    .use(authRoutes({ config, session, sessions, callers, knownBrowsers, signIn, firstRun, passwords, passwordChecks }))
    .use(credentialRoutes({ session, sessions, apiTokens, passwords, passwordChecks, activity }))
    .use(mfaRoutes({ session, signIn, twoFactor }))
    .use(registrationRoutes({ config, callers, signIn, firstRun, registrar }))
    .use(profileRoutes({ db, clock, session, users, passwordChecks, members, activity }))
    .use(userAdminRoutes({ config, session, members, invitations, accessRules, activity }))
    .use(ssoRoutes({ config, session, callers, signIn, passwordChecks, registrar, sso }))
    .use(guardRoutes({ config, session, gate, blocks, activity }));
}

/** Accounts, scans, threats and what is done about them. */
export function mailRoutes(core: Core) {
  const { session, accounts, accountService, accountView, removeAccount, scans } = core;
  const { threats, campaigns, originals, journal, actionLog, actions, policy } = core;
  return new Elysia()
    .use(accountRoutes(session, accounts, accountService, accountView, removeAccount))
    .use(scanRoutes(session, scans))
    .use(threatRoutes(session, threats, campaigns, originals))
    .use(actionRoutes({ session, accounts, threats, journal, actionLog, service: actions }))
    .use(policyRoutes(session, accounts, policy));
}
