import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { Verdict } from "../../contracts/verdict";
import type { CorpusMail } from "../corpus/read";

export interface Outcome {
  mail: CorpusMail;
  verdict: Pick<Verdict, "score" | "threatLevel" | "threatType">;
}

/** Has an executable judge the mail, so that the figures are those of what is shipped, and any release can be measured. */
export async function checkWith(executable: string, all: CorpusMail[]): Promise<Outcome[]> {
  const folder = mkdtempSync(join(tmpdir(), "inboxmoat-evaluate-"));
  try {
    for (const [at, { bytes }] of all.entries()) await Bun.write(join(folder, `${at}.eml`), bytes);
    const { stdout } = Bun.spawn([executable, "check", "--json", folder], { stderr: "inherit" });
    const lines = await new Response(stdout).text();
    const results = Bun.JSONL.parse(lines) as (Outcome["verdict"] & { file: string })[];
    const verdicts = new Map(results.map((result) => [basename(result.file, ".eml"), result]));
    return all.map((mail, at) => {
      const verdict = verdicts.get(String(at));
      if (!verdict) throw new Error(`${executable} gave no verdict on ${mail.name}.`);
      return { mail, verdict };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
