import { expect, test } from "bun:test";
import { providerOfAddress } from "./providers";

test.each([
  ["yahoo.co.jp", "imap.mail.yahoo.co.jp"],
  ["ymail.ne.jp", "imap.mail.yahoo.co.jp"],
  ["Yahoo.co.uk", "imap.mail.yahoo.com"],
  ["hotmail.co.jp", "outlook.office365.com"],
  ["aim.com", "imap.aol.com"],
  ["posteo.net", "posteo.de"],
])("a password for %s goes to %s", (domain, host) => expect(providerOfAddress(`a@${domain}`)?.host).toBe(host));

test.each(["aim.org", "live.tv", "msn.edu", "ymail.co", "yahoo.xyz", "posteo.xyz", "yahooxcom", "yahoo.com.example"])(
  "%s is not taken for the provider that it sounds like",
  (domain) => expect(providerOfAddress(`a@${domain}`)).toBeUndefined(),
);
