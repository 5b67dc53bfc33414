import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client, PASSWORD } from "./client";
import { environmentOf, type Settings, temporaryFolder } from "./settings";

export const BINARY = join(import.meta.dirname, "../../dist/inboxmoat");

/** The benchmark may name another. */
export const testedExecutable = (): string => process.env.TEST_EXECUTABLE ?? BINARY;

interface Launch {
  environment?: Record<string, string>;
  launcher?: string[];
  executable?: string;
}

export interface Outcome {
  exitCode: number;
  stdout: string;
  stderr: string;
}

/** Runs the compiled executable outside the checkout, with none of the caller's own settings. */
export async function runBinary(
  args: string[],
  settings: Settings = {},
  stdin: string | Uint8Array = "",
  { environment = {}, launcher = [], executable = testedExecutable() }: Launch = {},
): Promise<Outcome> {
  const env = { HOME: join(tmpdir(), "inboxmoat-no-home"), ...environmentOf(settings), ...environment };
  const child = Bun.spawn([...launcher, executable, ...args], {
    cwd: tmpdir(),
    env,
    stdin: Buffer.from(stdin),
    stderr: "pipe",
  });
  const [exitCode, stdout, stderr] = await Promise.all([
    child.exited,
    new Response(child.stdout).text(),
    new Response(child.stderr).text(),
  ]);
  return { exitCode, stdout, stderr };
}

/** `inboxmoat serve`, from the compiled executable. It keeps its port when it is started again. */
export class BinaryServer {
  readonly dataDir = temporaryFolder();
  readonly settings: Settings;
  executable = testedExecutable();
  url = "";
  /** All that it has printed and logged. */
  output = "";
  /** A command to start the executable with, such as strace. */
  launcher: string[] = [];
  private commandLauncher: string[] = [];
  private child: Bun.Subprocess | undefined;

  constructor(
    settings: Settings,
    private readonly environment: Record<string, string> = {},
  ) {
    this.settings = { "data.dir": this.dataDir, "server.port": 0, ...settings };
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  get setupLink(): string | undefined {
    return this.output.match(/http\S+\/setup\?code=\S+/)?.[0];
  }

  async start(): Promise<this> {
    const env = { ...environmentOf(this.settings), ...this.environment };
    const child = Bun.spawn([...this.launcher, this.executable, "serve"], {
      cwd: tmpdir(),
      env,
      stdout: "pipe",
      stderr: "pipe",
    });
    this.child = child;
    this.output = "";
    const listening = Promise.withResolvers<string>();
    const collect = async (stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<void> => {
      for await (const text of stream.pipeThrough(new TextDecoderStream())) {
        this.output += text;
        const port = this.output.match(/listening on http\S+:(\d+),/)?.[1];
        if (port) listening.resolve(port);
      }
    };
    void Promise.all([collect(child.stdout), collect(child.stderr)]).then(() =>
      listening.reject(new Error(`The server did not start:\n${this.output}`)),
    );
    this.settings["server.port"] = await listening.promise;
    this.url = `http://127.0.0.1:${this.settings["server.port"]}`;
    return this;
  }

  /**
   * While the disk is full, no file takes a write, from the server or from a command run on its data. It is the
   * kernel's limit on file size, since mounting a small disk takes privileges that a container lacks.
   */
  setDiskFull(isFull: boolean): void {
    const limit = `--fsize=${isFull ? 0 : "unlimited"}:`;
    execFileSync("prlimit", [limit, `--pid=${this.pid}`]);
    this.commandLauncher = [Bun.which("prlimit") ?? "prlimit", limit];
  }

  /** Ends the process and keeps the data. Returns the exit code. */
  async halt(signal: NodeJS.Signals = "SIGTERM"): Promise<number | undefined> {
    this.child?.kill(signal);
    return this.child?.exited;
  }

  async stop(): Promise<void> {
    await this.halt("SIGKILL");
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  /** Runs another command on the same data. */
  run(args: string[], stdin?: string): Promise<Outcome> {
    return runBinary(args, this.settings, stdin, { launcher: this.commandLauncher, executable: this.executable });
  }

  /** Adds a user and signs in. Only an admin may connect to a Dovecot on loopback. */
  async user(email = "admin@home.example", role: "admin" | "member" = "admin"): Promise<Client> {
    const added = await this.run(
      ["user", "add", email, "--password-stdin", ...(role === "admin" ? ["--admin"] : [])],
      PASSWORD,
    );
    if (added.exitCode !== 0) throw new Error(added.stderr);
    return new Client(this).signIn(email);
  }
}

export const startBinary = (settings: Settings = {}, environment?: Record<string, string>): Promise<BinaryServer> =>
  new BinaryServer(settings, environment).start();
