import type { ReactNode } from "react";
import { useUser } from "../../lib/session";
import { ExcuseList } from "./excuse-list";
import { IdentityList } from "./identity-list";

export function IdentitySettings(): ReactNode {
  const isAdmin = useUser().role === "admin";
  return (
    <>
      {isAdmin && <IdentityList />}
      <ExcuseList />
    </>
  );
}
