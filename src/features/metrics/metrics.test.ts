import { expect, test } from "bun:test";
import dashboard from "../../../config/grafana-dashboard.json";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";
import { startSmtpSink } from "../../testing/smtp-sink";

const TOKEN = "scraper-token-0123456789";
const world = useMailWorld();

/** Has something for every metric: threats, a gap in coverage, and an integration that was used. */
async function scrape() {
  const sink = await world.track(startSmtpSink());
  const server = await world.track(startServer({ "metrics.token": TOKEN, "scan.watch": false, ...sink.settings }));
  const client = await server.user();
  for (const mail of [[phishingMail(1), phishingMail(2), phishingMail(3)], [phishingMail(4)], [honestMail(1)]]) {
    const address = world.newAddress();
    world.dovecot.deliver(address, mail);
    await client.scan(await client.connect(world.dovecot, address));
  }
  await client.post(`/api/threats/${(await client.threats("accountId=1"))[0].id}/quarantine`);
  await client.connect(world.dovecot, world.newAddress());
  const channel = await client.post("/api/alerts/channels", { kind: "email", name: "Me", address: "me@home.example" });
  await client.post(`/api/alerts/channels/${channel.id}/test`);
  const { body } = await client.request("GET", "/api/metrics", undefined, { authorization: `Bearer ${TOKEN}` });
  return body.split("\n").filter((line) => /^\w/.test(line));
}

test("threats are counted by account", async () => {
  expect((await scrape()).filter((line) => line.startsWith("inboxmoat_account_threats"))).toEqual([
    'inboxmoat_account_threats{account="1",status="open",level="critical"} 2',
    'inboxmoat_account_threats{account="1",status="quarantined",level="critical"} 1',
    'inboxmoat_account_threats{account="2",status="open",level="critical"} 1',
    'inboxmoat_account_threats_found_total{account="1"} 3',
    'inboxmoat_account_threats_found_total{account="2"} 1',
    'inboxmoat_account_threats_found_total{account="3"} 0',
    'inboxmoat_account_threats_found_total{account="4"} 0',
  ]);
});

test("every metric that the Grafana dashboard queries is exported, with the labels that it uses", async () => {
  const samples = await scrape();
  const queries = [
    ...dashboard.panels.flatMap(({ targets }) => targets),
    { expr: dashboard.templating.list.find(({ type }) => type === "query").query },
  ];
  for (const { expr, legendFormat = "" } of queries) {
    // Unlike a function's, a metric's name has no bracket after it.
    const metrics = expr.match(/\b[a-z]+(?:_[a-z]+)+\b(?!\()/g);
    const labels = `${expr} ${legendFormat}`.match(/\w+(?==~?"|\}\})|(?<=by \()\w+/g) ?? [];
    const [first, ...others] = metrics.map((name) => samples.find((line) => line.split(/[{ ]/)[0] === name));
    expect([first, ...others], expr).not.toContain(undefined);
    // Prometheus adds the instance.
    for (const label of labels.filter((name) => name !== "instance")) expect(first, expr).toContain(`${label}="`);
  }
});
