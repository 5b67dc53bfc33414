import { Elysia } from "elysia";
import { MonthlyReport, MonthQuery } from "../../contracts/monthly-report";
import type { AccountStore } from "../accounts/store";
import type { Session } from "../auth/session";
import type { MonthlyReports } from "./service";

export const monthlyReportRoutes = (session: Session, accounts: AccountStore, reports: MonthlyReports) =>
  new Elysia({ tags: ["Dashboard"] })
    .use(session)
    .get("/monthly-report", ({ user, query }) => reports.of(accounts.counted(user), query), {
      signedIn: true,
      query: MonthQuery,
      response: MonthlyReport,
      detail: { summary: "What was scanned, caught, released and missed in a calendar month, and its outages" },
    });
