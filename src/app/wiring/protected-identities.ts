import { Excuses } from "../../features/identities/excuses";
import { protectedIdentityRoutes } from "../../features/identities/routes";
import { IdentityService } from "../../features/identities/service";
import { suggestIdentities } from "../../features/identities/suggestions";
import type { Core } from "./core";

export function wireProtectedIdentities(core: Core) {
  const { config, clock, db, lifecycle, session, accounts, identityBook: book, reviews, verdicts } = core;
  const identities = new IdentityService({ db, clock, accounts, book, reviews });
  const excuses = new Excuses({ db, clock, accounts, book, reviews, verdicts });
  lifecycle.add({ prepare: () => identities.declare(config.identities, config.wrongEntries) });
  return {
    identities,
    routes: protectedIdentityRoutes({
      ...{ session, identities, excuses },
      suggest: (admin) => suggestIdentities({ db, accounts, book }, admin),
    }),
  };
}
