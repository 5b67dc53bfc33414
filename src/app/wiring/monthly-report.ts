import { Outages } from "../../features/monthly-report/outages";
import { monthlyReportRoutes } from "../../features/monthly-report/routes";
import { MonthlyReports } from "../../features/monthly-report/service";
import type { Core } from "./core";

export function wireMonthlyReport({ config, clock, db, events, lifecycle, session, accounts, coverage }: Core) {
  const outages = new Outages({ db, clock, config });
  const reports = new MonthlyReports({ db, clock, config, coverage, outages });
  events.on("account.recovered", ({ account, since, reason }) =>
    outages.record({ accountId: account.id, startedAt: since, reason }),
  );
  lifecycle.add(outages);
  return { routes: monthlyReportRoutes(session, accounts, reports), reports };
}
