// The engine on a worker, except that a message's last word can make it hang or crash. No real mail is known to.
import { prepare } from "../engine/analyse";
import { serveAnalyses } from "../platform/analysis-worker";

serveAnalyses((bytes, facts) => {
  const ending = Buffer.from(bytes.subarray(-5)).toString();
  while (ending === " hang") performance.now();
  while (ending === " slow" && !facts.limits?.isHurried) performance.now();
  if (ending === "crash") throw new Error("Out of luck");
  return prepare(bytes, facts);
});
