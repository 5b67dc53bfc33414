import { getPriority, setPriority } from "node:os";
import { prepare } from "../engine/analyse";
import { serveAnalyses } from "../platform/analysis-worker";

// On Linux this lowers the calling thread alone, so that requests are answered ahead of a scan.
setPriority(Math.min(getPriority() + 7, 19));
serveAnalyses(prepare);
