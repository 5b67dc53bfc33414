import type { ReactNode } from "react";
import { Page } from "../components/page";
import { useAccounts } from "../features/accounts/queries";
import { ActionLog } from "../features/action-log/action-log";
import { LogFilters } from "../features/action-log/log-filters";

export function ActionLogPage(): ReactNode {
  return (
    <Page
      title="Action Log"
      description="Everything that was done to your mail, by you or by your policy."
      back={{ href: "/threats", label: "Threats" }}
      width="medium"
    >
      <LogFilters accounts={useAccounts().data ?? []} />
      <ActionLog />
    </Page>
  );
}
