import { useQuery } from "@tanstack/react-query";
import { Mail, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "wouter";
import { monthName } from "../../src/contracts/wording";
import { Button, ButtonLink } from "../components/button";
import { Card } from "../components/card";
import { Page } from "../components/page";
import { EmptyState, QueryView } from "../components/states";
import { MonthPicker, monthsLater } from "../features/monthly-report/month-picker";
import { ReportView } from "../features/monthly-report/report-view";
import { api } from "../lib/api";
import { unwrap } from "../lib/api-error";
import { browserTimeZone } from "../lib/format";

export function MonthlyReportPage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const today = new Date();
  const latest = `${today.getFullYear()}-${String(today.getMonth() + 1).padStart(2, "0")}`;
  const month = search.get("month")?.match(/^\d{4}-(?:0[1-9]|1[0-2])$/)?.[0] ?? monthsLater(latest, -1);
  // A mailed report's link names the server's zone, so that both agree.
  const timeZone = search.get("timeZone") ?? browserTimeZone();
  const report = useQuery({
    queryKey: ["monthly-report", month, timeZone],
    queryFn: () => unwrap(api["monthly-report"].get({ query: { month, timeZone } })),
  });
  const actions = (
    <div className="flex flex-wrap gap-2 print:hidden">
      <MonthPicker month={month} latest={latest} onChange={(chosen) => setSearch({ month: chosen, timeZone })} />
      <Button variant="primary" icon={Printer} disabled={!report.data?.mailboxes.length} onClick={() => print()}>
        Print
      </Button>
    </div>
  );
  return (
    <Page
      title={`Report for ${monthName(month)}`}
      description={report.data && `Mail that arrived in this month, by the time zone ${report.data.timeZone}.`}
      width="medium"
    >
      {actions}
      <QueryView query={report} errorTitle="The report could not be made">
        {(data) =>
          data.mailboxes.length > 0 ? (
            <ReportView report={data} />
          ) : (
            <Card>
              <EmptyState icon={Mail} title="No Mailboxes Yet" description="Connect one, and its months appear here.">
                <ButtonLink variant="primary" href="/email-accounts?connect">
                  Connect a Mailbox
                </ButtonLink>
              </EmptyState>
            </Card>
          )
        }
      </QueryView>
      <p className="text-muted text-xs print:hidden">
        To get it by email when a month ends, tick Monthly report on a channel under{" "}
        <Link href="/settings/alerts" className="link">
          Alerts
        </Link>
        .
      </p>
    </Page>
  );
}
