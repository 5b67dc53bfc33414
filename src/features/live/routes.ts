import { Elysia } from "elysia";
import type { LiveTopic } from "../../contracts/live";
import { SECOND } from "../../platform/clock";
import type { Events } from "../../platform/events";
import type { Callers } from "../auth/callers";
import type { Session } from "../auth/session";
import { eventStream } from "./event-stream";

/** A scan changes things many times a second, and each event makes the screens fetch again. */
const GATHER_MS = 500;
const HEARTBEAT_MS = 20 * SECOND;
/** The session is read again rather than announced, as it can also expire, or be ended by a command in another process. */
const RECHECK_MS = 2 * SECOND;

function changeStream(events: Events, userId: number, isStillAllowed: () => boolean): ReadableStream<string> {
  let release = (): void => {};
  return new ReadableStream<string>({
    start(controller) {
      const topics = new Set<LiveTopic>();
      let gathering: Timer | undefined;
      const send = (): void => {
        controller.enqueue(`data: ${JSON.stringify([...topics])}\n\n`);
        topics.clear();
        gathering = undefined;
      };
      const stopListening = events.on("changed", (change) => {
        if (change.userId !== userId) return;
        for (const topic of change.topics) topics.add(topic);
        gathering ??= setTimeout(send, GATHER_MS);
      });
      const heartbeat = setInterval(() => controller.enqueue(": alive\n\n"), HEARTBEAT_MS);
      const recheck = setInterval(() => {
        try {
          if (isStillAllowed()) return;
        } catch {
          // The browser connects again, and that request reports the failure.
        }
        release();
        controller.close();
      }, RECHECK_MS);
      release = () => {
        stopListening();
        for (const timer of [gathering, heartbeat, recheck]) clearTimeout(timer);
      };
      controller.enqueue("retry: 2000\n\n");
    },
    cancel: () => release(),
  });
}

export const liveRoutes = (session: Session, callers: Callers, events: Events) =>
  new Elysia({ tags: ["Server"] }).use(session).get(
    "/events",
    ({ user, request }) => {
      // Elysia answers HEAD by reading the body to its end, which nothing would cancel.
      if (request.method === "HEAD") return eventStream(null);
      return eventStream(changeStream(events, user.id, () => callers.isUnchanged(request)));
    },
    {
      signedIn: true,
      detail: { summary: "Server-sent events that name what has changed, until the session ends" },
    },
  );
