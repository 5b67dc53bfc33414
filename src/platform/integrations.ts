import type { IntegrationStatus } from "../contracts/integrations";
import { type Clock, isoTime } from "./clock";
import { found, messageOf, UserError } from "./errors";

/** An optional outside service, as the status panel and `doctor` know it. */
export interface Integration {
  id: string;
  name: string;
  /** The setting that turns it on. */
  setting: string;
  isConfigured: boolean;
  /** Tries the service for real, changing nothing. Says what it found, or throws with the remedy. */
  probe?(): Promise<string>;
  /** A sentence for the status panel. */
  detail?(): string | null;
}

export interface IntegrationHealth {
  succeeded(): void;
  /** For a success from before a restart. */
  succeededAt(time: number): void;
  failed(error: unknown): void;
}

interface Entry {
  integration: Integration;
  lastSuccessAt: number | null;
  error: string | null;
  /** Apart from `error`, since a test that passes proves less than a real use: a folder that can be written is no backup. */
  testError: string | null;
}

export class Integrations {
  private readonly entries: Entry[] = [];

  constructor(private readonly clock: Clock) {}

  /** The caller reports the outcome of every use of the service to what this returns. */
  register(integration: Integration): IntegrationHealth {
    const entry: Entry = { integration, lastSuccessAt: null, error: null, testError: null };
    this.entries.push(entry);
    const succeededAt = (time: number): void =>
      void Object.assign(entry, { lastSuccessAt: time, error: null, testError: null });
    return {
      succeeded: () => succeededAt(this.clock()),
      succeededAt,
      failed: (error) => void Object.assign(entry, { error: messageOf(error), testError: null }),
    };
  }

  all(): Integration[] {
    return this.entries.map(({ integration }) => integration);
  }

  /** Runs an integration's probe, and returns what it found. */
  async test(id: string): Promise<string> {
    const entry = found(
      this.entries.find((one) => one.integration.id === id),
      "integration",
    );
    const { integration } = entry;
    const { name, setting, isConfigured } = integration;
    if (!isConfigured) throw new UserError("conflict", `${name} is off. Turn it on with ${setting}.`);
    if (!integration.probe) throw new UserError("conflict", `${name} cannot be tried without using it.`);
    const finding = await integration.probe().catch((error: unknown) => {
      entry.testError = messageOf(error);
      throw new UserError("unavailable", entry.testError);
    });
    entry.testError = null;
    return finding;
  }

  statuses(): IntegrationStatus[] {
    return this.entries.map(({ integration, lastSuccessAt, error: useError, testError }) => {
      const error = testError ?? useError;
      const { id, name, setting, isConfigured } = integration;
      const detail = (isConfigured && integration.detail?.()) || null;
      const canTest = isConfigured && integration.probe !== undefined;
      const state = !isConfigured ? "off" : error ? "failing" : lastSuccessAt ? "working" : "untried";
      return { id, name, setting, state, lastSuccessAt: isoTime(lastSuccessAt), error, detail, canTest };
    });
  }
}
