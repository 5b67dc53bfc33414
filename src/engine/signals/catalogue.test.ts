import { describe, expect, test } from "bun:test";
import { composeMessage } from "../../adapters/sample/compose-message";
import { TWINS } from "../../testing/twins";
import { judge } from "../judge";
import { SHIPPED_MODEL } from "../model/shipped";
import { observe } from "../observe";
import { SIGNALS, signalById } from "./catalogue";
import { WEIGHED_SIGNALS } from "./weighed";

/** A signal is looked for among the findings, which no training changes. Only the model's own need a verdict. */
async function outcomeOf(id, draft, facts) {
  const { observation, unread } = await observe(composeMessage(draft), facts);
  const { threatType: type, weights } = judge(observation, SHIPPED_MODEL);
  const fires = WEIGHED_SIGNALS.includes(signalById(id))
    ? id in weights.signals
    : observation.findings.some(({ signal }) => signal.id === id);
  return { fires, type, unread };
}

test("every signal has an attack and an honest twin, and all twins have a signal", () => {
  const paired = Object.keys(TWINS).filter((id) => TWINS[id].length > 0);
  expect(paired.toSorted()).toEqual([...SIGNALS, ...WEIGHED_SIGNALS].map(({ id }) => id).toSorted());
});

const PAIRS = Object.entries(TWINS).flatMap(([id, all]) => all.map((twins, at) => [id, at + 1, twins]));

describe.each(PAIRS)("%s, pair %d", (id, _, { attack, attackFacts, type, honest, hinted }) => {
  const accuses = !(signalById(id)?.weight < 0);

  test(`${accuses ? "fires" : "is silent"} on the attack${type ? `, which is ${type}` : ""}`, async () => {
    expect(await outcomeOf(id, attack, attackFacts)).toMatchObject({ fires: accuses, ...(type && { type }) });
  });

  test(`${accuses ? "is silent" : "fires"} on the honest twin, which is clean`, async () => {
    expect(await outcomeOf(id, honest)).toEqual({ fires: !accuses, type: null, unread: [] });
  });

  if (hinted) {
    test("does not convict honest mail that shows it", async () => {
      expect(await outcomeOf(id, hinted)).toMatchObject({ fires: true, type: null });
    });
  }
});
