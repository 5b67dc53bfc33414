import type { ReactNode } from "react";
import { useParams } from "wouter";
import { Page } from "../components/page";
import { QueryView } from "../components/states";
import { MessageCard } from "../features/messages/message-card";
import { sharedWith, useMessage, useSimilarMessages } from "../lib/messages";
import { MESSAGE_SLOTS } from "./message-slots";

const MOST_SHOWN = 100;

/** One scanned message, and the mail that is like it. */
export function MessagePage(): ReactNode {
  const { id = "" } = useParams();
  return (
    <Page title="Message" width="medium" back={{ href: "/messages", label: "Search mail" }}>
      <h2 className="sr-only">The message</h2>
      <QueryView query={useMessage(id)} errorTitle="The message could not be loaded">
        {(message) => (
          <>
            <MessageCard key={id} message={message} isAlone {...MESSAGE_SLOTS} />
            <Similar id={id} />
          </>
        )}
      </QueryView>
    </Page>
  );
}

function Similar({ id }: { id: string }): ReactNode {
  const empty = (
    <p className="text-muted text-sm">
      No other message has its sender, an unusual link site, its files or its wording.
    </p>
  );
  return (
    <section className="flex flex-col gap-2">
      <h2 className="font-semibold">Similar Messages</h2>
      <QueryView query={useSimilarMessages(id, MOST_SHOWN)} errorTitle="They could not be loaded" empty={empty}>
        {(similar) => (
          <>
            {similar.map((one) => (
              <MessageCard key={one.id} message={one} note={sharedWith(one)} {...MESSAGE_SLOTS} />
            ))}
            {similar.length === MOST_SHOWN && (
              <p className="text-muted text-sm">Only the closest {MOST_SHOWN} are shown.</p>
            )}
          </>
        )}
      </QueryView>
    </section>
  );
}
