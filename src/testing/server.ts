import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Application, createApplication } from "../app/application";
import { listen } from "../app/http";
import type { Clock } from "../platform/clock";
import { loadConfig } from "../platform/config/load";
import { Client, PASSWORD } from "./client";
import { environmentOf, type Settings, temporaryFolder } from "./settings";

/** The whole application inside the test's process, on a real port, with a real database and real workers. */
export class TestServer {
  readonly dataDir = temporaryFolder();
  url = "";
  app!: Application;
  private http: Bun.Server<undefined> | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly clock?: Clock,
  ) {}

  async start(): Promise<this> {
    const defaults = { "data.dir": this.dataDir, "server.port": 0, "log.level": "error", "scan.workers": 1 };
    this.app = createApplication(loadConfig(environmentOf({ ...defaults, ...this.settings })), this.clock);
    this.http = listen(this.app);
    this.url = `http://127.0.0.1:${this.http.port}`;
    await this.app.core.lifecycle.start();
    return this;
  }

  /** Writes the data folder's config file, and starts again with it. A `Client` follows to the new port. */
  async restartWith(toml: string): Promise<this> {
    await this.halt();
    writeFileSync(join(this.dataDir, "inboxmoat.toml"), toml);
    return this.start();
  }

  /** Shuts down and keeps the data, for `start` to pick up again. */
  async halt(): Promise<void> {
    if (!this.http) return;
    await this.http.stop(true);
    this.http = undefined;
    await this.app.core.lifecycle.stop();
  }

  async stop(): Promise<void> {
    await this.halt();
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  /** Adds a user and signs in. Only an admin may connect to a Dovecot on loopback. */
  async user(email = "admin@home.example", role: "admin" | "member" = "admin"): Promise<Client> {
    await this.app.core.users.add(email, PASSWORD, role);
    return new Client(this).signIn(email);
  }
}

export const startServer = (settings: Settings = {}, clock?: Clock): Promise<TestServer> =>
  new TestServer(settings, clock).start();
