import { expect, test } from "bun:test";
import { DRAFT_AUTHSERV_ID } from "../adapters/sample/compose-message";
import { runBinary } from "../testing/binary";
import { honestMail, phishingMail } from "../testing/mail";
import { unmarked } from "../testing/spamd";

/** The headers that were added, once it is seen that the rest is the message. */
async function filter(mail, args = [], settings = {}, forged = "x-spam-flag:\r\n NO\r\n") {
  const { exitCode, stdout } = await runBinary(["filter", ...args], settings, `${forged}${mail}`);
  expect([exitCode, unmarked(Buffer.from(stdout)).toString()]).toEqual([0, String(mail)]);
  return stdout.slice(0, stdout.length - String(mail).length).replace(/\r?\n[ \t]/g, " ");
}

test("a phish is flagged with its level, type and first evidence, and honest mail is not", async () => {
  expect(await filter(phishingMail(1))).toMatch(
    /^X-Spam-Flag: YES\r\nX-Spam-Status: Yes, score=\d+\.\d required=5\.0 tests=.+\r\nX-Spam-Level: \*{5,}\r\nX-Spam-Inboxmoat: (high|critical); phishing; \w.+\r\n$/,
  );
  expect(await filter(honestMail(1))).toMatch(/Flag: NO\r\nX-Spam-Status: No, .*Inboxmoat: clean\r\n$/s);
});

test("only the results of a named server are believed", async () => {
  const unstamped = await filter(honestMail(1, { authentication: undefined }));
  const failed = honestMail(1, { authentication: "fail" });
  expect([await filter(honestMail(1)), await filter(failed)]).toEqual([unstamped, unstamped]);
  expect(await filter(failed, ["--authserv-id", DRAFT_AUTHSERV_ID])).toContain("AUTH_FAILED");
  expect(await filter(failed, [], { "spamd.authserv_ids": DRAFT_AUTHSERV_ID })).toContain("AUTH_FAILED");
});

test.each([
  ["a missing config", ["--config", "/no/such.toml"], {}, "such.toml"],
  ["a wrong setting", [], { "scan.workers": "many" }, "WORKERS"],
  ["a wrong flag", ["--fast"], {}, "--fast"],
])("with %s the message passes as not scanned, and only the log gets the cause", async (_, args, settings, cause) => {
  const headers = await filter(phishingMail(1), args, settings);
  expect(headers).toMatch(/^X-Spam-Flag: UNSCANNED.*Inboxmoat: not scanned; /s);
  expect(headers).not.toContain(cause);
  expect((await runBinary(["filter", ...args], settings, phishingMail(1))).stderr).toContain(cause);
});

test("a message past the size limit passes whole, and is not called clean", async () => {
  const large = honestMail(1, { attachments: [{ name: "notes.txt", content: "tiles ".repeat(300_000) }] });
  expect(await filter(large, [], { "limits.message_mb": 1 })).toMatch(/UNSCANNED.*not fully scanned; It is larger/s);
  expect(await filter("", [], {}, "")).toContain("not scanned; The message is empty.");
});

test("when the message cannot be written, the mail server is told to keep it", async () => {
  const launcher = ["/bin/sh", "-c", 'exec "$0" "$@" > /dev/full'];
  expect(await runBinary(["filter"], {}, honestMail(1), { launcher })).toMatchObject({ exitCode: 75 });
});
