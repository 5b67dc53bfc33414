import { useQuery } from "@tanstack/react-query";
import { FolderSearch } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, ButtonLink } from "../../components/button";
import { Card } from "../../components/card";
import { QueryView } from "../../components/states";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { FolderChoice } from "./folder-choice";
import { FolderPreviewView } from "./folder-preview";

const POLL_MS = 1000;

export function LearnFromFolder(): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  const accounts = useQuery({ queryKey: ["accounts"], queryFn: () => unwrap(api["email-accounts"].get()) });
  const current = useQuery({
    queryKey: ["learning", "folder"],
    queryFn: () => unwrap(api.learning.folder.preview.get()),
    refetchInterval: ({ state }) => state.data?.preview?.status === "reading" && POLL_MS,
  });
  const preview = current.data?.preview;
  return (
    <Card
      title="Learn from a Folder"
      icon={FolderSearch}
      description="Teach it from the spam that you already have, such as years of Junk. Nothing is moved, none of it becomes a threat, and one Undo in the Action Log takes it all back."
    >
      {preview ? (
        <FolderPreviewView preview={preview} onLearnt={() => setChoosing(false)} />
      ) : (
        <QueryView query={accounts} empty={<ButtonLink href="/email-accounts">Connect a Mailbox</ButtonLink>}>
          {(all) =>
            isChoosing ? (
              <FolderChoice accounts={all} />
            ) : (
              <Button onClick={() => setChoosing(true)}>Choose a Folder</Button>
            )
          }
        </QueryView>
      )}
    </Card>
  );
}
