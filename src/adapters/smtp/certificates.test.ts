import { afterAll, describe, expect, test } from "bun:test";
import { X509Certificate } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { loadConfig } from "../../platform/config/load";
import { Integrations } from "../../platform/integrations";
import { runBinary } from "../../testing/binary";
import { selfSignedCertificate } from "../../testing/certificate";
import { environmentOf, temporaryFolder } from "../../testing/settings";
import { startSmtpSink } from "../../testing/smtp-sink";
import { createMailer } from "./mailer";

const folder = temporaryFolder();
const files = selfSignedCertificate(folder, "localhost");
const fingerprint = new X509Certificate(readFileSync(files.certFile)).fingerprint256;
const note = { to: "ana@home.example", subject: "Hello", text: "Hello" };
const sinks = {
  starttls: await startSmtpSink({ security: "starttls", ...files }),
  ssl: await startSmtpSink({ security: "ssl", ...files }),
};
afterAll(async () => {
  for (const sink of Object.values(sinks)) await sink.stop();
  rmSync(folder, { recursive: true });
});

describe.each(Object.entries(sinks))("over %s", (_security, sink) => {
  const settings = { ...sink.settings, "data.dir": `${folder}/data`, "smtp.host": "localhost" };
  const send = (changes) =>
    createMailer(loadConfig(environmentOf({ ...settings, ...changes })).smtp, new Integrations(Date.now)).send(note);

  test("a private certificate is refused with its fingerprint, before any password is sent", async () => {
    const logins = sink.logins;
    await expect(send({})).rejects.toThrow(new RegExp(`is self-signed.*${fingerprint}.*smtp.pinned_fingerprint`));
    await expect(send({ "smtp.pinned_fingerprint": "ab".repeat(32) })).rejects.toThrow("not the one you pinned");
    expect(sink.logins).toBe(logins);
  });

  test("once it is pinned, however the fingerprint is spelt, mail arrives", async () => {
    for (const spelling of [fingerprint, fingerprint.replaceAll(":", "").toLowerCase()]) {
      await send({ "smtp.pinned_fingerprint": spelling });
      expect((await sink.next(note.to)).subject).toBe("Hello");
    }
  });

  test("a home authority is trusted through NODE_EXTRA_CA_CERTS, for the certificate's own name alone", async () => {
    const doctor = async (host) =>
      (
        await runBinary(["doctor"], { ...settings, "smtp.host": host }, "", {
          environment: { NODE_EXTRA_CA_CERTS: files.certFile },
        })
      ).stdout;
    expect(await doctor("localhost")).toMatch(/ok +Outgoing mail/);
    expect(await doctor("127.0.0.1")).toMatch(/FAILED +Outgoing mail.*issued for another name/);
  });
});
