// More sequences, or others: PROPERTY_RUNS=200 PROPERTY_SEED=7 bun test src/features/actions/never-lose.test.ts

import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { DRAFT_AUTHSERV_ID } from "../../adapters/sample/compose-message";
import { QUARANTINE_NAME } from "../../mailbox/folders";
import { startBinary } from "../../testing/binary";
import { GuardedMailbox, SERVER_KINDS } from "../../testing/guarded-mailbox";
import { useMailWorld } from "../../testing/mail-world";
import { MailboxScenario } from "../../testing/mailbox-scenario";

const numRuns = Number(process.env.PROPERTY_RUNS ?? 4);
const seed = Number(process.env.PROPERTY_SEED ?? 1);

const pick = fc.nat(50);
const fault = fc.option(
  fc.record({
    command: fc.oneof(fc.constant(0), fc.nat(5)),
    how: fc.constantFrom("before", "after", "after", "refuse", "kill"),
    isCrash: fc.boolean(),
  }),
  { freq: 2 },
);
const scanned = fc.constantFrom("INBOX", "Work");
const anywhere = fc.constantFrom("INBOX", "INBOX", "Work", "Trash", "Junk", QUARANTINE_NAME);
/** The folder from which another client takes its copy, if that has any. */
const prefers = fc.constantFrom(QUARANTINE_NAME, QUARANTINE_NAME, null);
const rule = fc.constantFrom(
  { action: "block", field: "subject", value: "meeting 3", level: "high" },
  { action: "block", field: "domain", value: "kellerbau.example" },
  { action: "allow", field: "address", value: "maria@kellerbau.example" },
);
const step = (weight, name, fields = {}) => ({ weight, arbitrary: fc.record({ do: fc.constant(name), ...fields }) });
const anyStep = fc.oneof(
  step(2, "deliver", {
    isThreat: fc.boolean(),
    folder: scanned,
    flags: fc.subarray(["\\Seen", "\\Flagged"]),
  }),
  step(9, "act", {
    action: fc.constantFrom("quarantine", "quarantine", "restore", "safe", "delete"),
    picks: fc.array(pick, { minLength: 1, maxLength: 3 }),
    fault,
  }),
  step(3, "undo", { pick, fault }),
  step(2, "deliver again", { pick, folder: scanned }),
  step(1, "deliver to colleague", { pick: fc.option(pick), folder: fc.constantFrom("INBOX", QUARANTINE_NAME) }),
  step(4, "move", { pick, prefers, to: anywhere }),
  step(4, "copy", { pick, prefers, to: anywhere }),
  step(2, "expunge", { pick, prefers }),
  step(3, "tick", { pick }),
  step(2, "rule", { rule }),
  step(2, "recreate", { folder: fc.constantFrom("Work", "Trash", QUARANTINE_NAME) }),
  step(7, "sync"),
  step(1, "restart"),
);

/**
 * Each folder starts with threats, and with bystanders of which one is already flagged as deleted. A colleague shares
 * an inbox that holds one of those threats too, and a folder named like the quarantine. Two threats are quarantined.
 */
const OPENING = [
  ...["INBOX", "Work"].flatMap((folder) => [
    { do: "deliver", folder, isThreat: true, flags: [] },
    { do: "deliver", folder, isThreat: false, flags: ["\\Deleted"] },
    { do: "deliver", folder, isThreat: true, flags: ["\\Seen"] },
    { do: "deliver", folder, isThreat: false, flags: [] },
  ]),
  { do: "deliver to colleague", pick: 0, folder: "INBOX" },
  { do: "deliver to colleague", pick: null, folder: QUARANTINE_NAME },
  { do: "sync" },
  { do: "act", action: "quarantine", picks: [1, 2], fault: null },
];

/** Comes before the drawn sequences, as a short run may draw nothing that looks like a release and is none. */
const NEAR_RELEASES = [
  { do: "copy", pick: 0, prefers: QUARANTINE_NAME, to: "INBOX" },
  { do: "sync" },
  { do: "deliver again", pick: 1, folder: "Work" },
  { do: "expunge", pick: 1, prefers: QUARANTINE_NAME },
  { do: "sync" },
  { do: "expunge", pick: 0, prefers: QUARANTINE_NAME },
];

describe.each(SERVER_KINDS)("on a server %s", (_name, options) => {
  const world = useMailWorld({ ...options, sharing: true });

  test(
    "whatever happens, no mail is lost or changes owner, no bystander is touched, and every status is true",
    async () => {
      const settings = { "scan.watch": false, "scan.workers": 1, "scan.schedule": "0 0 29 2 *" };
      const server = await world.track(startBinary(settings));
      const admin = await server.user();
      let faultsStruck = 0;

      const property = fc.asyncProperty(
        fc.array(anyStep, { minLength: 18, maxLength: 28 }),
        fc.boolean(),
        async (steps, hasPolicy) => {
          const mailbox = await GuardedMailbox.connect(world.dovecot, admin, []);
          const scenario = new MailboxScenario(server, mailbox, hasPolicy);
          try {
            await mailbox.change({ authservIds: [DRAFT_AUTHSERV_ID] });
            if (hasPolicy) await mailbox.setPolicy("medium");
            for (const next of [...OPENING, ...steps]) await scenario.take(next);
            await scenario.finish();
            faultsStruck += scenario.faultsStruck;
          } finally {
            await scenario.clearUp();
          }
        },
      );
      // Shrinking would take minutes of real servers' time. The failing sequence is printed as it is.
      await fc.assert(property, {
        numRuns: numRuns + 1,
        examples: [[NEAR_RELEASES, false]],
        seed,
        endOnFailure: true,
        unbiased: true,
      });
      expect(faultsStruck).toBeGreaterThan(0);
    },
    (numRuns + 1) * 120_000,
  );
});
