import { ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { RECENT_DAYS } from "../../../../src/contracts/recent";
import { ButtonLink } from "../../../components/button";
import { Notice } from "../../../components/notice";
import { countOf, formatNumber } from "../../../lib/format";
import { PAGE_SIZE } from "../filters";
import { useSummary } from "../queries";
import { reviewFilters } from "./filters";

/** Shown for as long as more than a page of old threats is open, as after a first scan. */
export function ReviewOffer(): ReactNode {
  const filters = reviewFilters();
  const recent = useSummary(filters.recent).data?.actions.quarantine;
  const old = useSummary(filters.old).data?.actions.quarantine ?? 0;
  if (old <= PAGE_SIZE || recent === undefined) return null;
  const start = (
    <ButtonLink href="/review" variant="primary" icon={ListChecks}>
      Start Review
    </ButtonLink>
  );
  return (
    <Notice
      title={`${recent === 0 ? "No threat is" : countOf(recent, "threat is", "threats are")} recent`}
      action={start}
    >
      {formatNumber(old)} are more than {RECENT_DAYS} days old. Check the doubtful few, and clear the rest in one step.
    </Notice>
  );
}
