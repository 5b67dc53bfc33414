import { UserRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "../../components/badge";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { Form, TextField } from "../../components/field";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { useUser } from "../../lib/session";

export function ProfileCard(): ReactNode {
  const user = useUser();
  const [displayName, setDisplayName] = useState(user.displayName ?? "");
  const save = useAction({
    run: () => unwrap(api.me.patch({ displayName })),
    success: { title: "Profile Saved" },
    failure: "Profile Not Saved",
  });
  return (
    <Card
      title="Profile"
      icon={UserRound}
      description={<span className="wrap-anywhere">You sign in as {user.email}.</span>}
      actions={<Badge tone="accent">{user.role.toUpperCase()}</Badge>}
    >
      <Form onSubmit={save.mutate} className="max-w-md">
        <TextField
          label="Display name"
          name="displayName"
          hint="What admins see beside your address."
          autoComplete="name"
          maxLength={100}
          value={displayName}
          onChange={(event) => setDisplayName(event.target.value)}
        />
        <Button type="submit" variant="primary" className="self-start" busy={save.isPending}>
          Save
        </Button>
      </Form>
    </Card>
  );
}
