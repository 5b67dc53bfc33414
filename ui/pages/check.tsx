import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useLocation, useSearch } from "wouter";
import { Card } from "../components/card";
import { Page } from "../components/page";
import { Loading } from "../components/states";
import { type Checked, CheckResults } from "../features/reports/check-results";
import { FileDrop } from "../features/reports/file-drop";
import { PasteForm } from "../features/reports/paste-form";
import { sharedText } from "../features/reports/shared-text";
import { api } from "../lib/api";
import { errorMessage, unwrap } from "../lib/api-error";

/** One file that cannot be read leaves the others to be checked. */
async function checkAll(input: string | File[]): Promise<Checked[]> {
  const checked: Checked[] = [];
  for (const body of typeof input === "string" ? [{ text: input }] : input.map((file) => ({ file }))) {
    const outcome = await unwrap(api.check.post(body)).then(
      (messages) => ({ messages }),
      (error: unknown) => ({ messages: [], failure: errorMessage(error) }),
    );
    checked.push({ ...("file" in body && body), ...outcome });
  }
  return checked;
}

export function CheckPage(): ReactNode {
  const [, navigate] = useLocation();
  // Wouter's own copy of the query is decoded once already, which would garble a shared link's escapes.
  const isShare = useSearch() !== "";
  const [shared] = useState(() => sharedText(location.search));
  const { mutate: check, data, isPending } = useMutation({ mutationFn: checkAll });
  const answer = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (shared) check(shared);
  }, [shared, check]);
  // The text is private, and is not to stay in the address bar.
  useEffect(() => {
    if (isShare) navigate("/check", { replace: true });
  }, [isShare, navigate]);
  // Taking the focus also puts a phone's keyboard away.
  useEffect(() => {
    if (!data) return;
    answer.current?.focus({ preventScroll: true });
    answer.current?.scrollIntoView({ block: "nearest" });
  }, [data]);

  return (
    <Page
      title="Is This Real?"
      width="medium"
      description="Check an email, a text message or a link. No link is opened, and nothing is kept unless you report it."
    >
      <Card>
        <PasteForm initialText={shared} onCheck={check} />
      </Card>
      {isPending && <Loading label="Checking..." />}
      {data && (
        <div ref={answer} tabIndex={-1} className="scroll-my-18 outline-none">
          <CheckResults results={data} />
        </div>
      )}
      <Card>
        <FileDrop onFiles={check} />
      </Card>
    </Page>
  );
}
