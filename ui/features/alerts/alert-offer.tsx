import { useQuery } from "@tanstack/react-query";
import { BellRing, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { List } from "../../components/list";
import { QueryView } from "../../components/states";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { ChannelDialog } from "./channel-dialog";
import { ChannelRow } from "./channel-row";

export function AlertOffer(): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const channels = useQuery({ queryKey: ["alerts", "channels"], queryFn: () => unwrap(api.alerts.channels.get()) });
  const add = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      Add Channel
    </Button>
  );
  return (
    <Card title="Alerts" icon={BellRing} description="Hear of a new threat or an outage in any of your mailboxes.">
      <QueryView query={channels} errorTitle="The channels could not be loaded" empty={add}>
        {(all) => (
          <List label="Channels">
            {all.map((channel) => (
              <ChannelRow key={channel.id} channel={channel} />
            ))}
          </List>
        )}
      </QueryView>
      {isAdding && <ChannelDialog onClose={() => setAdding(false)} />}
    </Card>
  );
}
