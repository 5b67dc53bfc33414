import { Elysia } from "elysia";
import { discoveryRoutes } from "../../features/discovery/routes";
import { resumePostponed } from "../../features/oauth/gmail-backlog";
import { Linking } from "../../features/oauth/linking";
import { appAccessRoutes, oauthRoutes } from "../../features/oauth/routes";
import { SignIns } from "../../features/oauth/sign-in";
import type { Core } from "./core";

/** Signing in to the large providers, and finding the settings of the small ones. */
export function wireOAuth(core: Core) {
  const { config, clock, db, scheduler, session, accounts, accountService, health, queue, scans } = core;
  const { clients, statuses, grants, appAccess, allowance } = core.oauth;
  const linking = new Linking({ clock, accounts, accountService, health, grants, clients, appAccess });
  const signIns = new SignIns({ clock, config, accounts, clients, statuses, linking });
  const resumeGmail = (): void => resumePostponed({ db, allowance, health, queue, scans });
  scheduler.add({ name: "gmail-backlog", cron: "5 * * * *", run: resumeGmail });

  const routes = new Elysia()
    .use(oauthRoutes(session, signIns, linking))
    .use(appAccessRoutes(session, appAccess, linking))
    .use(discoveryRoutes(session, config));
  return { resumeGmail, routes };
}
