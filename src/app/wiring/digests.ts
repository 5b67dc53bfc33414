import { ReleaseLinks } from "../../features/digests/links";
import { Releases } from "../../features/digests/releases";
import { digestRoutes } from "../../features/digests/routes";
import { Digests } from "../../features/digests/service";
import type { Core } from "./core";

/** Telling a mailbox's owner of held mail, and letting them have it back. */
export function wireDigests(core: Core) {
  const { db, clock, config, secrets, events, scheduler, session, accounts, health, policy, actions, notes } = core;
  const links = new ReleaseLinks({ db, clock, config, secrets });
  const digests = new Digests({ db, clock, config, accounts, health, policy, notes, links });
  const releases = new Releases({ db, clock, events, health, actions, notes, links });
  events.on("note.changed", ({ note }) => digests.noteChanged(note));
  scheduler.add({ name: "digests of held mail", cron: config.digest.schedule, run: () => digests.writeAll() });
  return { releases, routes: digestRoutes(session, accounts, digests, releases) };
}
