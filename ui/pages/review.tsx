import type { ReactNode } from "react";
import { Page } from "../components/page";
import { useAccounts } from "../features/accounts/queries";
import { AlertOffer } from "../features/alerts/alert-offer";
import { PolicyOffer } from "../features/policy/policy-offer";
import { Review } from "../features/threats/review/review";

export function ReviewPage(): ReactNode {
  const accounts = useAccounts().data ?? [];
  return (
    <Page title="Review" width="medium" back={{ href: "/threats", label: "All threats" }}>
      <Review accounts={accounts}>
        <PolicyOffer accounts={accounts} />
        <AlertOffer />
      </Review>
    </Page>
  );
}
