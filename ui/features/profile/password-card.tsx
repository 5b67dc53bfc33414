import { LockKeyhole } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { PasswordField } from "../../components/credential-fields";
import { Form } from "../../components/field";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { useUser } from "../../lib/session";

export function PasswordCard(): ReactNode {
  const { hasPassword } = useUser();
  const [password, setPassword] = useState("");
  const [newPassword, setNewPassword] = useState("");
  const change = useAction({
    run: () => unwrap(api.me.password.post({ password, newPassword })),
    success: ({ message }) => ({ title: "Password Changed", description: message }),
    failure: "Password Not Changed",
    onSuccess: () => {
      setPassword("");
      setNewPassword("");
    },
  });
  return (
    <Card
      title="Password"
      icon={LockKeyhole}
      description={hasPassword ? "Changing it ends your other sessions." : "You have none, and use single sign-on."}
    >
      <Form onSubmit={change.mutate}>
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          {hasPassword && <PasswordField label="Current password" value={password} onChange={setPassword} />}
          <PasswordField isNew name="newPassword" label="New password" value={newPassword} onChange={setNewPassword} />
        </div>
        <Button type="submit" className="self-start" busy={change.isPending}>
          {hasPassword ? "Change Password" : "Set Password"}
        </Button>
      </Form>
    </Card>
  );
}
