import type { ThreatLevel } from "../../../src/contracts/verdict";
import type { Option } from "../../components/field";

/** The two things that a policy can do about a new threat. */
export type Step = "quarantineLevel" | "markLevel";
export type Choice = ThreatLevel | "off";

export const levelOf = (choice: Choice): ThreatLevel | null => (choice === "off" ? null : choice);

const choicesOf = (off: string, verb: string): Option<Choice>[] => [
  { value: "off", label: off },
  { value: "critical", label: `${verb} critical threats` },
  { value: "high", label: `${verb} high and critical` },
  { value: "medium", label: `${verb} medium and above` },
  { value: "low", label: `${verb} every threat, spam included` },
];

export const STEPS = {
  quarantineLevel: {
    label: "When a new threat arrives",
    choices: choicesOf("Move nothing", "Quarantine"),
    hintOff: "Threats are listed, and mail moves only when you ask.",
    hintOn: "Mail goes to a quarantine folder in your own mailbox. Each move is in the action log, and can be undone.",
    turnOn: "Quarantine From Now On",
    turnOff: "Turn Off Automatic Quarantine",
  },
  markLevel: {
    label: "When it stays in the mailbox",
    choices: choicesOf("Report only", "Warn of"),
    hintOff: "A warning is for someone who reads this mailbox and never opens Inboxmoat.",
    hintOn:
      "The message gets a keyword, and a short note in its owner's language is placed beside it. Both go when the threat is dealt with.",
    turnOn: "Warn From Now On",
    turnOff: "Turn Off Warnings",
  },
} satisfies Record<Step, unknown>;
