import { type ReactNode, useState } from "react";
import type { ScannedMessage } from "../../../src/contracts/messages";
import type { Threat } from "../../../src/contracts/threats";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { List, ListRow } from "../../components/list";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { countOf, formatDate } from "../../lib/format";
import { ACTIONS, useBulkAction, useThreatAction } from "./actions";

/** Mark as Safe, which first offers to take the threat's open twins along, if it has any. */
export function SafeButton({ threat }: { threat: Threat }): ReactNode {
  const [twins, setTwins] = useState<ScannedMessage[]>([]);
  const close = (): void => setTwins([]);
  const one = useThreatAction(threat, "safe");
  const all = useBulkAction("safe", close);
  const look = useAction({
    run: () => unwrap(api.threats({ id: threat.id }).twins.get()),
    failure: "Failed to release threat",
    onSuccess: (found) => (found.length > 0 ? setTwins(found) : one.mutate()),
  });
  const { label, icon, key } = ACTIONS.safe;
  const footer = (
    <>
      <Button busy={one.isPending} onClick={() => one.mutate(undefined, { onSuccess: close })}>
        Only This One
      </Button>
      <Button
        variant="primary"
        busy={all.isPending}
        onClick={() => all.mutate([threat.id, ...twins.flatMap(({ threatId }) => threatId ?? [])])}
      >
        Mark All {twins.length + 1} as Safe
      </Button>
    </>
  );
  return (
    <>
      <Button
        size="sm"
        icon={icon}
        title={label}
        aria-keyshortcuts={key}
        busy={look.isPending || one.isPending}
        // The second half of a double click would land on the next threat, which has moved up by then.
        onClick={({ detail }) => detail < 2 && look.mutate()}
      >
        {label}
      </Button>
      {twins.length > 0 && (
        <Dialog
          title={`${countOf(twins.length, "more open threat is", "more open threats are")} like it`}
          description={
            <span className="wrap-anywhere">From the same sender, {threat.senderEmail}, and no more severe.</span>
          }
          footer={footer}
          onClose={close}
        >
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be in reach of the keyboard */}
          <div tabIndex={0} className="max-h-72 overflow-y-auto">
            <List label="Its twins">
              {twins.map(({ id, subject, accountEmail, receivedAt }) => (
                <ListRow
                  key={id}
                  title={subject || "(no subject)"}
                  detail={`${formatDate(receivedAt)} in ${accountEmail}`}
                />
              ))}
            </List>
          </div>
        </Dialog>
      )}
    </>
  );
}
