// Gives each finding, and the text, the weight that the model has learnt for it.
import type { EngineVerdict, Findings } from "./analysis";
import { combine } from "./combine";
import { FLOOR_SCORES } from "./levels";
import { type Model, scoreOf, slopeFor, textScore, weightOfSignal, wordAndAddressScores } from "./model/model";
import { suspiciousPassages } from "./model/passages";
import type { Observation } from "./observe";
import { enclosedThreat, unwantedAddress, unwantedWording } from "./signals/weighed";

/** Quoting costs a second reading of the text, so it is spared where the text says little. */
const WORTH_STATING = 0.8;

const rounded = (weight: number): number => Math.round(weight * 100) / 100;

function weigh(observation: Observation, model: Model): Findings {
  const { findings, text, senderAddress } = observation;
  const { vocabulary } = model;
  const found = findings.map(({ signal, evidence }) => ({
    id: signal.id,
    evidence,
    weight: weightOfSignal(model, signal),
  }));
  const scores = wordAndAddressScores(vocabulary, observation);
  const score = scoreOf(scores);
  const weight =
    score *
    model.slopes[
      slopeFor(
        score,
        text,
        findings.map(({ signal }) => signal),
      )
    ];
  const isDoubted = weight > 0 || found.some((one) => one.weight > 0);
  const fraud = isDoubted ? rounded(textScore(model.fraudVocabulary, observation)) : 0;
  // An honest-sounding text is no finding, only less doubt to begin with.
  if (weight <= 0) return { bias: rounded(model.bias + weight), fraud, found };

  const [ofWords = 0, ofAddress = 0] = scores.map((part) => Math.max(0, part));
  const share = (id: string, sum: number, evidence: () => string): Findings["found"] => {
    const part = rounded((weight * sum) / (ofWords + ofAddress));
    return part > 0 ? [{ id, weight: part, evidence: part >= WORTH_STATING ? evidence() : "" }] : [];
  };
  found.push(
    ...share(
      unwantedWording.id,
      ofWords,
      () => `Its wording is typical of unwanted mail: ${suspiciousPassages(text, vocabulary).join(", ")}.`,
    ),
    ...share(
      unwantedAddress.id,
      ofAddress,
      () => `Mail like this from an address like ${senderAddress} is mostly unwanted.`,
    ),
  );
  return { bias: model.bias, fraud, found };
}

function verdictOf(findings: Findings): EngineVerdict {
  const { bias, fraud, found } = findings;
  return {
    ...combine(findings),
    weights: { bias, fraud, signals: Object.fromEntries(found.map(({ id, weight }) => [id, weight])) },
  };
}

const severity = ({ threatLevel }: EngineVerdict): number => (threatLevel ? FLOOR_SCORES[threatLevel] : 0);

/** A message is as bad as the worst that it encloses, except that a report passes on nothing but malware. */
export function judge(observation: Observation, model: Model): EngineVerdict {
  const own = verdictOf(weigh(observation, model));
  const [worst] = observation.enclosed
    .map((inner) => judge(inner, model))
    .filter(({ threatType }) => !observation.isReport || threatType === "malware")
    .sort((a, b) => severity(b) - severity(a));
  if (!worst?.weights || !worst.threatLevel || severity(worst) < severity(own) || own.threatType === "malware")
    return own;
  const notice = {
    id: enclosedThreat.id,
    evidence: "It encloses another message, which is a threat for the reasons below.",
  };
  return {
    ...worst,
    signals: [notice, ...worst.signals.filter(({ id }) => id !== notice.id)],
    weights: { ...worst.weights, signals: { [notice.id]: 0.01, ...worst.weights.signals } },
  };
}
