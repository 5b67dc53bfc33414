import { useState } from "react";
import { useLocation } from "wouter";
import type { Topic } from "../../../src/contracts/assistant";

interface TopicState {
  topic: Topic | null;
  /** With null, it is the message on screen again, if there is one. */
  setTopic(topic: Topic | null): void;
  dropTopic(): void;
}

function shownAt(path: string): Topic | null {
  const [, screen, id] = path.match(/^\/(threats|messages)\/([1-9]\d{0,8})$/) ?? [];
  if (!screen) return null;
  return screen === "threats" ? { threatId: Number(id) } : { messageId: Number(id) };
}

/** "It" is the message that was last named, or the one whose page has been opened since. */
export function useTopic(): TopicState {
  const [path] = useLocation();
  const shown = shownAt(path);
  const [state, setState] = useState({ path, topic: shown });
  if (state.path !== path)
    setState({ path, topic: shown ?? (state.topic?.subject === undefined ? null : state.topic) });
  return {
    topic: state.topic,
    setTopic: (topic) => setState((now) => ({ ...now, topic: topic ?? shownAt(now.path) })),
    dropTopic: () => setState({ path, topic: null }),
  };
}
