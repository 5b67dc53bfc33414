import type { SignalDefinition } from "../signal";
import * as containers from "./containers";
import type { Attached } from "./evidence";
import * as limits from "./limits";
import * as pages from "./pages";
import * as runnable from "./runnable";

export const attachmentSignals: SignalDefinition<Attached>[] = [runnable, containers, pages, limits].flatMap(
  Object.values,
);
