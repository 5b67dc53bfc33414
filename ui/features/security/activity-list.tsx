import type { ReactNode } from "react";
import type { Activity } from "../../../src/contracts/security";
import { Badge } from "../../components/badge";
import { List, ListRow } from "../../components/list";
import type { Tone } from "../../components/tone";
import { formatDateTime } from "../../lib/format";

const TONES: Partial<Record<Activity["severity"], Tone>> = { critical: "danger", high: "warning", medium: "caution" };

export function ActivityList({ label, activities }: { label: string; activities: Activity[] }): ReactNode {
  return (
    <List label={label}>
      {activities.map(({ id, ip, label: what, detail, user, timestamp, severity, blocked }) => (
        <ListRow
          key={id}
          leading={
            <span
              className={`size-2 rounded-full ${blocked ? "bg-danger" : severity === "info" ? "bg-info" : "bg-caution"}`}
            />
          }
          title={
            <>
              <span className="figure">{ip === "" ? "IP erased" : (ip ?? "Command line")}</span> · {what}
            </>
          }
          detail={[formatDateTime(timestamp), user, detail].filter(Boolean).join(" · ")}
        >
          <Badge tone={TONES[severity] ?? "info"}>{severity.toUpperCase()}</Badge>
          {blocked && <Badge tone="danger">BLOCKED</Badge>}
        </ListRow>
      ))}
    </List>
  );
}
