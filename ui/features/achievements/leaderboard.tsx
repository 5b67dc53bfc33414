import { Trophy, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { AchievementProfile } from "../../../src/contracts/achievements";
import { Badge } from "../../components/badge";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { Form, TextField } from "../../components/field";
import { List, ListRow } from "../../components/list";
import { EmptyState, QueryView } from "../../components/states";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { countOf } from "../../lib/format";
import { useUser } from "../../lib/session";
import { useLeaderboard } from "./queries";

function Membership({ profile }: { profile: AchievementProfile }): ReactNode {
  const [name, setName] = useState(useUser().displayName ?? "");
  const save = useAction({
    run: (leaderboardName: string | null) => unwrap(api.gamification.profile.patch({ leaderboardName })),
    failure: "Failed to change your place on the leaderboard.",
  });
  return (
    <Card
      title="Your Place"
      icon={Users}
      description="Other users of this server see the name you choose, your level and your points. Nothing else."
    >
      {profile.leaderboardName === null ? (
        <Form onSubmit={() => save.mutate(name)}>
          <TextField
            label="Name to show"
            name="leaderboardName"
            required
            maxLength={40}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <Button type="submit" variant="primary" busy={save.isPending}>
            Join the Leaderboard
          </Button>
        </Form>
      ) : (
        <Button busy={save.isPending} onClick={() => save.mutate(null)}>
          Leave the Leaderboard
        </Button>
      )}
    </Card>
  );
}

export function Leaderboard({ profile }: { profile: AchievementProfile }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-3 lg:gap-5">
      <Card title="Leaderboard" icon={Trophy} className="lg:col-span-2">
        <QueryView
          query={useLeaderboard()}
          empty={
            <EmptyState
              icon={Trophy}
              title="Nobody Has Joined Yet"
              description="Only those who choose to are listed. You can be the first."
            />
          }
        >
          {(entries) => (
            <List label="Leaderboard">
              {entries.map(({ rank, name, isYou, currentLevel, levelTitle, totalPoints }, index) => (
                <ListRow
                  key={index}
                  leading={<span className="figure w-8 text-center font-semibold text-accent text-lg">{rank}</span>}
                  title={<bdi>{name}</bdi>}
                  detail={`Level ${currentLevel} · ${levelTitle}`}
                >
                  {isYou && <Badge tone="accent">YOU</Badge>}
                  <span className="figure text-sm">{countOf(totalPoints, "point")}</span>
                </ListRow>
              ))}
            </List>
          )}
        </QueryView>
      </Card>
      <Membership profile={profile} />
    </div>
  );
}
