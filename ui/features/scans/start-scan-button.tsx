import { Radar } from "lucide-react";
import type { ReactNode } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import type { ScanType } from "../../../src/contracts/scans";
import { Button } from "../../components/button";
import type { ScanStarter } from "./queries";

interface StartScanButtonProps {
  account: EmailAccount;
  scanType: ScanType;
  starter: ScanStarter;
  size?: "sm" | "md";
  label?: string;
}

export function StartScanButton({
  account,
  scanType,
  starter,
  size,
  label = "Start AI Scan",
}: StartScanButtonProps): ReactNode {
  const isStarting = starter.isPending || starter.isSuccess;
  return (
    <Button
      variant="primary"
      size={size}
      icon={Radar}
      busy={isStarting && starter.variables.emailAccountId === account.id}
      disabled={isStarting || !account.isActive}
      onClick={() => starter.mutate({ emailAccountId: account.id, scanType })}
    >
      {label}
    </Button>
  );
}
