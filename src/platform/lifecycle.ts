export interface Service {
  /** Runs before any service starts, for what they must all find in place. */
  prepare?(): void;
  start?(): void | Promise<void>;
  stop?(): void | Promise<void>;
}

/** Background work. Only `serve` starts it, so that other commands can use the same wiring and stay passive. */
export class Lifecycle {
  private readonly services: Service[] = [];

  add(service: Service): void {
    this.services.push(service);
  }

  async start(): Promise<void> {
    for (const service of this.services) service.prepare?.();
    for (const service of this.services) await service.start?.();
  }

  /** In reverse, so that each service outlives those that use it. */
  async stop(): Promise<void> {
    for (const service of this.services.toReversed()) await service.stop?.();
  }
}
