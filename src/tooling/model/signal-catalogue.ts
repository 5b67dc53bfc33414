import { type Weights, weightOfSignal } from "../../engine/model/model";
import { SIGNAL_FAMILIES } from "../../engine/signals/catalogue";
import type { SignalDefinition } from "../../engine/signals/signal";
import { enclosedThreat, WEIGHED_SIGNALS } from "../../engine/signals/weighed";

function effectOf(signal: SignalDefinition, weights: Weights): string {
  if (signal === enclosedThreat) return "as the enclosed";
  if (WEIGHED_SIGNALS.includes(signal)) return "by score";
  if (signal.floor) return `at least ${signal.floor}`;
  return weightOfSignal(weights, signal).toFixed(1);
}

function familyTable([family, signals]: [string, SignalDefinition[]], weights: Weights): string {
  const rows = signals.map(
    (signal) =>
      `| \`${signal.id}\` | ${signal.summary} | ${effectOf(signal, weights)} | ${signal.threatType ?? ""} | ${signal.tags?.join(", ") ?? ""} |`,
  );
  return [
    `## ${family}`,
    "",
    "| Signal | What it finds | Weight | Points to | Tags |",
    "|---|---|---|---|---|",
    ...rows,
  ].join("\n");
}

/** The text of docs/signals.md. */
export function signalCatalogue(weights: Weights): string {
  const families = Object.entries({ ...SIGNAL_FAMILIES, "From the model": WEIGHED_SIGNALS });
  const introduction = `# Signals

\`npm run train\` writes this page from the code and the trained weights. A message starts at ${weights.bias.toFixed(1)}, each signal
that is found adds its weight once, and a total of 0 or more is a threat. [Detection](detection.md) explains the tags and the rest.`;
  return `${[introduction, ...families.map((family) => familyTable(family, weights))].join("\n\n")}\n`;
}
