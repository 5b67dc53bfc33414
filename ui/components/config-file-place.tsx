import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../lib/api";
import { unwrap } from "../lib/api-error";
import { useUser } from "../lib/session";

/** A sentence that says where the config file is. Only admins are told this server's own path. */
export function ConfigFilePlace(): ReactNode {
  const { data: file } = useQuery({
    queryKey: ["config-file"],
    queryFn: () => unwrap(api.admin["config-file"].get()),
    enabled: useUser().role === "admin",
  });
  if (!file) return "The file is usually inboxmoat.toml, in the server's data folder.";
  const path = <span className="figure wrap-anywhere">{file.path}</span>;
  return file.isInUse ? <>This server reads {path}.</> : <>This server has no config file yet: create it as {path}.</>;
}
