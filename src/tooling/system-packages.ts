import { $ } from "bun";

/** The programs that the tests run, and the Debian package that holds each. */
const PACKAGES: Record<string, string> = {
  dovecot: "dovecot-imapd",
  chromium: "chromium",
  openssl: "openssl",
  nginx: "nginx-light",
  clamd: "clamav-daemon",
  strace: "strace",
  spamc: "spamc",
  sievec: "dovecot-sieve",
};

const missingPackages = (): string[] =>
  Object.entries(PACKAGES)
    .filter(([program]) => !Bun.which(program, { PATH: `${process.env.PATH}:/usr/sbin` }))
    .map(([, name]) => name);

/** Installs what is missing where that needs no password; otherwise exits with the command to run. */
export async function ensureSystemPackages(): Promise<void> {
  if (missingPackages().length > 0 && Bun.which("apt-get")) {
    const apt = [
      ...(process.getuid?.() === 0 ? [] : ["sudo", "-n"]),
      "env",
      "DEBIAN_FRONTEND=noninteractive",
      "apt-get",
    ];
    await $`${apt} update -qq && ${apt} install -y -qq --no-install-recommends ${missingPackages()}`.nothrow();
  }
  const missing = missingPackages();
  if (missing.length === 0) return;
  console.error(
    `The tests need programs that are not installed. On Debian, run:\n\n  sudo apt-get install ${missing.join(" ")}\n`,
  );
  process.exit(1);
}
