import { Download, Fingerprint, Table } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/button";
import { Menu, MenuItem } from "../../components/menu";
import { useAction } from "../../components/use-action";
import { serverUrl } from "../../lib/address";
import { ApiError } from "../../lib/api-error";
import { download } from "../../lib/download";
import { type Filters, scoped, toSearch } from "./filters";

export function ExportMenu({ filters }: { filters: Filters }): ReactNode {
  const save = useAction({
    run: async (route: "export" | "indicators") => {
      const response = await fetch(serverUrl(`/api/threats/${route}?${toSearch(scoped(filters))}`));
      if (!response.ok) throw new ApiError(response.status, await response.json(), response.statusText);
      download(route === "export" ? "threats.csv" : "indicators.csv", await response.blob());
    },
    failure: "The export failed",
  });
  const trigger = (
    <Button size="sm" variant="ghost" icon={Download} busy={save.isPending}>
      Export
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuItem icon={Table} onSelect={() => save.mutate("export")}>
        These threats, as CSV
      </MenuItem>
      <MenuItem icon={Fingerprint} onSelect={() => save.mutate("indicators")}>
        Their indicators, as CSV
      </MenuItem>
    </Menu>
  );
}
