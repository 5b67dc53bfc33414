import { createApplication } from "../app/application";
import { listen } from "../app/http";
import { localAddress, publicLink } from "../platform/config/public-url";
import type { Config } from "../platform/config/schema";
import { lockDataFolder } from "../platform/data-folder";
import { messageOf, UserError } from "../platform/errors";
import { VERSION } from "../platform/version";
import { readCommandLine } from "./command";

export const usage = `inboxmoat serve [--config FILE]

Runs the server until it gets SIGTERM or SIGINT. On the first run it prints a link that creates the admin.`;

function setupInvitation(config: Config, address: string, code: string): string {
  const path = `/setup?code=${code}`;
  return `
To create the admin, open this link. It works once.

  ${publicLink(config.server, path) ?? address + path}

From another machine, open /setup on this server and type the code ${code}
`;
}

export async function run(args: string[]): Promise<number> {
  const { config, positionals } = readCommandLine(args, {});
  if (positionals.length > 0) throw new UserError("invalid", `serve takes no arguments, but got "${positionals[0]}".`);
  const stopSignal = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  using _lock = lockDataFolder(config.data);
  const application = createApplication(config);
  const { lifecycle, firstRun, log } = application.core;

  const server = await Promise.try(listen, application).catch((error: unknown) => {
    const address = `${config.server.host}:${config.server.port}`;
    throw new UserError(
      "unavailable",
      `Cannot listen on ${address}: ${messageOf(error)} Change server.host or server.port.`,
    );
  });
  // One failed background task must not end the protection of every mailbox.
  process.on("unhandledRejection", (err) => log.error({ err }, "A background task failed"));
  await lifecycle.start();
  for (const { message } of application.declared.faults())
    log.error({ file: config.file }, `An entry of the config file is left out. ${message}`);

  const address = localAddress({ ...config.server, port: server.port ?? config.server.port });
  const greeting = `Inboxmoat ${VERSION} is listening on ${address}, with its data in ${config.data.dir}`;
  console.log(firstRun.isPending() ? `${greeting}\n${setupInvitation(config, address, firstRun.code)}` : greeting);

  await stopSignal;
  log.info("Stopping");
  await server.stop(true);
  await lifecycle.stop();
  return 0;
}
