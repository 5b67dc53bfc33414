// Installs the last commit with `npm install -g`, each way into a temporary prefix, and has it scan the sample mailbox.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { $ } from "bun";
import type { EmailAccount } from "../contracts/accounts";
import { BinaryServer } from "../testing/binary";
import { temporaryFolder } from "../testing/settings";

const folder = temporaryFolder();

async function tryInstall(name: string, args: string[]): Promise<void> {
  const prefix = join(folder, name);
  await $`npm install --global --prefix ${prefix} ${args}`.cwd(folder).quiet();
  const server = new BinaryServer({});
  server.executable = join(prefix, "bin", "inboxmoat");
  // With this environment, since it may have to build.
  await $`${server.executable} --version`.cwd(folder).quiet();
  try {
    const client = await (await server.start()).user();
    const scan = await client.scan(await client.post<EmailAccount>("/api/email-accounts/sample"));
    if (!scan.isComplete || scan.threatsFound === 0) throw new Error(`${name}: ${JSON.stringify(scan)}`);
    const styles = (await client.get<string>("/")).match(/href="\.?\/?([^"]+\.css)"/)?.[1];
    if (!(await client.get<string>(`/${styles}`)).includes(".grid{")) throw new Error(`${name}: The UI has no styles.`);
    console.log(`${name}: ${scan.scannedEmails} messages scanned, ${scan.threatsFound} threats`);
  } finally {
    await server.stop();
  }
}

try {
  const clone = join(folder, "clone");
  await $`git clone --quiet . ${clone}`;
  const tarball = join(folder, (await $`npm pack --silent ${clone}`.cwd(folder).text()).trim());
  await tryInstall("Tarball", [tarball]);
  await tryInstall("Git URL", [`git+${pathToFileURL(clone)}`]);
  await tryInstall("Git URL without scripts", ["--ignore-scripts", "--install-links", `git+${pathToFileURL(clone)}`]);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
