import type { MessageAction, MessageActionResult, ReportedAs } from "../../contracts/messages";
import type { RuleDraft } from "../../contracts/rules";
import type { User } from "../../platform/database/schema/users";
import { UserError } from "../../platform/errors";
import { inBatch } from "../actions/replies";
import type { ActionService, Outcome } from "../actions/service";
import type { ReportService } from "../reports/service";
import type { RuleService } from "../rules/service";
import { normalised, warningOn } from "../rules/value";
import type { MessageSearch, OwnedMessage } from "./search";

const OUT_OF_REACH = "The message is not in a folder of a connected mailbox from which it could be quarantined.";

function blockOf(site: string, reportAs: ReportedAs): RuleDraft {
  const level = reportAs === "phishing" ? "high" : "low";
  const rule = normalised({ action: "block", field: "link_domain", value: site, level, allowsUnauthenticated: false });
  const warning = warningOn(rule);
  if (warning) throw new UserError("invalid", `${warning} To block it all the same, add the rule in Settings.`);
  return rule;
}

/** Reports and quarantines any stored mail. Only a threat can be moved, and a report is what makes a message one. */
export class MessageActions {
  constructor(
    private readonly deps: {
      search: MessageSearch;
      reports: ReportService;
      actions: ActionService;
      rules: RuleService;
    },
  ) {}

  async perform(user: User, request: MessageAction): Promise<MessageActionResult> {
    const { search, reports, rules } = this.deps;
    const { action, reportAs = "phishing", blockLinkSites = [] } = request;
    const blocks = blockLinkSites.map((site) => blockOf(site, reportAs));
    const ids = [...new Set(request.messageIds)];
    const owned = search.load(user, ids);
    const isReport = action === "report" || request.reportAs !== undefined;
    const unknown = ids
      .filter((id) => !owned.some(({ message }) => message.id === id))
      .map((id): Outcome => ({ id, error: new UserError("not_found", "There is no such message.") }));

    const toReport = owned.filter((one) => isReport || (one.message.threatLevel === null && search.canQuarantine(one)));
    const result = await inBatch(async (batchId) => [
      ...unknown,
      ...(await reports.reportMessages(toReport, reportAs, { sends: isReport, batchId })),
      ...(action === "quarantine" ? await this.quarantine(user, owned, batchId) : []),
    ]);
    const notes = owned.length > 0 ? await rules.addAlong(user, blocks, result.actionIds[0]) : [];
    return {
      ...result,
      doneCount: ids.length - result.failures.length,
      failures: result.failures.map(({ threatId: messageId, message }) => ({ messageId, message })),
      notes: [...result.notes, ...notes],
    };
  }

  /** The outcomes go by the messages' ids. */
  private async quarantine(user: User, chosen: OwnedMessage[], batchId: string): Promise<Outcome[]> {
    const { search, actions } = this.deps;
    const now = search.load(
      user,
      chosen.map(({ message }) => message.id),
    );
    const messageOf = new Map(now.flatMap(({ message, threat }) => (threat ? [[threat.id, message.id] as const] : [])));
    const outcomes = await actions.perform(user, "quarantine", [...messageOf.keys()], batchId);
    return [
      ...outcomes.map((outcome) => ({ ...outcome, id: messageOf.get(outcome.id) ?? 0 })),
      ...now
        .filter(({ threat }) => !threat)
        .map(({ message }) => ({ id: message.id, error: new UserError("conflict", OUT_OF_REACH) })),
    ];
  }
}
