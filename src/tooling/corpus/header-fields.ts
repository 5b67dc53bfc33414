/** A message with its header fields changed. `change` gets and returns whole fields, folded as they were. */
export function withFields(bytes: Uint8Array, change: (fields: string[]) => string[]): Uint8Array {
  const message = Buffer.from(bytes).toString("latin1");
  const headerEnd = message.search(/\r?\n\r?\n|$/);
  const fields = message
    .slice(0, headerEnd)
    .split(/\r?\n(?![ \t])/)
    .filter((field) => !field.startsWith("From "));
  return Buffer.from(change(fields).join("\r\n") + message.slice(headerEnd), "latin1");
}

export const without = (fields: string[], names: RegExp): string[] =>
  fields.filter((field) => !names.test(field.slice(0, field.indexOf(":"))));

/** What a receiving server stamps on mail that its From domain really sent. */
export const passFor = (domain: string): string =>
  `Authentication-Results: mx.elsewhere.net; dkim=pass header.d=${domain}; spf=pass smtp.mailfrom=${domain}; dmarc=pass header.from=${domain}`;
