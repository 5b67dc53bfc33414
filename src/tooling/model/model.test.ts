import { expect, test } from "bun:test";
import { join } from "node:path";
import { SHIPPED_MODEL } from "../../engine/model/shipped";
import { SIGNALS } from "../../engine/signals/catalogue";
import { writtenMail } from "../corpus/read";
import { sheetsIn } from "../training-mail";
import { examplesOf } from "./examples";
import { fitModel } from "./fit";
import { fitLogistic } from "./regression";
import { signalCatalogue } from "./signal-catalogue";

test("docs/signals.md is current (`npm run train` writes it)", async () => {
  expect(await Bun.file(join(import.meta.dir, "../../../docs/signals.md")).text()).toBe(signalCatalogue(SHIPPED_MODEL));
});

test("signal ids are distinct, and the model weighs none that does not exist", () => {
  const ids = SIGNALS.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids).toEqual(expect.arrayContaining(Object.keys(SHIPPED_MODEL.signals)));
});

test("the regression finds the true log-odds, and keeps to its bounds", () => {
  const row = (isUnwanted, weight) => ({ columns: Int32Array.of(0), values: Float64Array.of(1), isUnwanted, weight });
  const fit = (most) =>
    fitLogistic([row(true, 900), row(false, 100)], [{ mean: 0, strength: 0.001, least: 0, most }], 20)[0];
  expect(fit(10)).toBeCloseTo(Math.log(9), 3);
  expect(fit(1)).toBe(1);
});

test("training gives the same model each time, and neither sealed nor measuring mail has a part in it", async () => {
  const mail = sheetsIn("sheets").flatMap((sheet) => writtenMail(sheet, false));
  const part = (rest, changes) =>
    examplesOf(mail.filter((_, at) => at % 40 === rest).map((one) => ({ ...one, ...changes })));
  const examples = await part(0);
  const model = fitModel(examples);
  expect(model.vocabulary.some(Boolean)).toBe(true);
  expect(
    fitModel([...examples, ...(await part(1, { use: "measure" })), ...(await part(2, { isSealed: true }))]),
  ).toEqual(model);
});
