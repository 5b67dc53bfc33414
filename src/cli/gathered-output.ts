/** Resolves once the text has left, so that a slow reader slows the writer instead of filling memory. */
export const write = (stream: NodeJS.WritableStream, text: string): Promise<void> =>
  new Promise((resolve, reject) => stream.write(text, (error) => (error ? reject(error) : resolve())));

/** Sends together what is ready at the same moment, since each write to a pipe wakes its reader. */
export class GatheredOutput {
  private text = "";
  private sent: Promise<unknown> = Promise.resolve();

  constructor(private readonly send: (text: string) => Promise<void>) {}

  /** Waits for the earlier text, and fails if that did. */
  async add(text: string): Promise<void> {
    // The failure is kept for the next call.
    if (this.text === "") setImmediate(() => this.flush().catch(() => {}));
    this.text += text;
    await this.sent;
  }

  async flush(): Promise<void> {
    if (this.text !== "") this.sent = Promise.all([this.sent, this.send(this.text)]).then(() => {});
    this.text = "";
    await this.sent;
  }
}
