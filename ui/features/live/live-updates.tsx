import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { Notice } from "../../components/notice";
import { serverUrl } from "../../lib/address";
import { USER_QUERY_KEY } from "../../lib/query-client";

const REFRESH_GAP_MS = 1000;
const RECONNECT_MS = 3000;
/** A restart is over sooner than this, and not worth a warning. */
const FAILURES_BEFORE_WARNING = 3;

/**
 * Refetches what is on screen whenever the server says that something changed, and says so when the server is gone.
 * A hidden tab lets go of its stream: over plain HTTP a browser has six connections to a host for all of its tabs.
 */
export function LiveUpdates(): ReactNode {
  const client = useQueryClient();
  const [failures, setFailures] = useState(0);

  useEffect(() => {
    let stream: EventSource | undefined;
    let reconnect: number | undefined;
    let isStale = false;
    let isRefreshing = false;
    let hasMissedEvents = false;

    // One refresh at a time, so that a busy scan cannot keep cancelling a slow query before it answers.
    async function refresh(): Promise<void> {
      isStale = true;
      if (isRefreshing) return;
      isRefreshing = true;
      while (isStale) {
        isStale = false;
        await Promise.all([client.invalidateQueries(), new Promise((resolve) => setTimeout(resolve, REFRESH_GAP_MS))]);
      }
      isRefreshing = false;
    }

    function disconnect(): void {
      clearTimeout(reconnect);
      stream?.close();
    }

    function connect(): void {
      disconnect();
      if (document.hidden) {
        hasMissedEvents = true;
        return;
      }
      stream = new EventSource(serverUrl("/api/events"));
      stream.onmessage = refresh;
      stream.onopen = () => {
        setFailures(0);
        if (hasMissedEvents) void refresh();
        hasMissedEvents = false;
      };
      stream.onerror = () => {
        // The server closes the stream when the session ends.
        void client.invalidateQueries({ queryKey: USER_QUERY_KEY });
        disconnect();
        hasMissedEvents = true;
        setFailures((count) => count + 1);
        reconnect = window.setTimeout(connect, RECONNECT_MS);
      };
    }

    connect();
    document.addEventListener("visibilitychange", connect);
    return () => {
      document.removeEventListener("visibilitychange", connect);
      disconnect();
    };
  }, [client]);

  if (failures < FAILURES_BEFORE_WARNING) return null;
  return (
    <Notice tone="danger" title="The server is not answering" className="mx-auto mb-5 w-full max-w-7xl">
      What you see may be out of date, and new mail may not be checked. This page keeps trying.
    </Notice>
  );
}
