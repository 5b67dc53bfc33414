import { expect, test } from "bun:test";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";

const world = useMailWorld();

const switchedOn = async (server) => {
  const { dataFlows } = await (await fetch(`${server.url}/api/server`)).json();
  return Object.fromEntries(Object.entries(dataFlows).filter(([, value]) => value));
};

test("the privacy page's facts follow the config and the help address, and name no host", async () => {
  const plain = await world.track(startServer({ "scan.watch": false }));
  expect(await switchedOn(plain)).toEqual({ leaderboard: true });
  const admin = await plain.user();
  const { id } = await admin.connect(world.dovecot, world.newAddress());
  await admin.call("PATCH", `/api/email-accounts/${id}`, { isHelpAddress: true });
  expect(await switchedOn(plain)).toEqual({ leaderboard: true, helpAddress: true });

  const configured = await world.track(
    startServer({
      "achievements.enabled": false,
      "server.public_url": "https://moat.example",
      "smtp.host": "127.0.0.1",
      "smtp.from": "moat@home.example",
      "reports.address": "abuse@home.example",
      "metrics.token": "a token that is long enough",
      "dns.verify": true,
    }),
  );
  expect(await switchedOn(configured)).toEqual({
    releaseLinks: true,
    smtp: true,
    abuseReports: true,
    metrics: true,
    dnsChecks: true,
  });
});
