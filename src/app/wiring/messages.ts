import { MessageActions } from "../../features/messages/actions";
import { MessageIndex } from "../../features/messages/message-index";
import { messageRoutes } from "../../features/messages/routes";
import { MessageSearch } from "../../features/messages/search";
import { SimilarMessages } from "../../features/messages/similar";
import type { ReportService } from "../../features/reports/service";
import type { RuleService } from "../../features/rules/service";
import type { Core } from "./core";

/** Search of all stored mail, similar messages, and what is done about them. */
export function wireMessages(core: Core, { reports, rules }: { reports: ReportService; rules: RuleService }) {
  const { db, log, events, lifecycle, session, accounts, correspondents } = core;
  const { messageCopies, verdicts, threats, originals, actions } = core;
  const index = new MessageIndex({ db, log });
  const search = new MessageSearch({ db, accounts, index, messageCopies, verdicts });
  const similar = new SimilarMessages({ db, index, search, correspondents });
  const messageActions = new MessageActions({ search, reports, actions, rules });
  events.on("messages.scanned", () => index.updateSoon());
  events.on("account.removed", () => void index.purge());
  lifecycle.add(index);
  return {
    index,
    search,
    similar,
    routes: messageRoutes({ db, session, threats, originals, search, similar, messageActions }),
  };
}
