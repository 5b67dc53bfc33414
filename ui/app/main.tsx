import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Router } from "wouter";
import { CrashBoundary } from "../components/crash-boundary";
import { ToastProvider } from "../components/toast";
import { TooltipProvider } from "../components/tooltip";
import { basePath, styleNonce } from "../lib/address";
import { createQueryClient } from "../lib/query-client";
import { App } from "./app";

// Radix locks scrolling with a style tag, and looks under this name for the nonce that the CSP demands of it.
Object.assign(globalThis, { __webpack_nonce__: styleNonce() });

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={createQueryClient()}>
      <Router base={basePath()}>
        <TooltipProvider>
          <ToastProvider>
            <CrashBoundary>
              <App />
            </CrashBoundary>
          </ToastProvider>
        </TooltipProvider>
      </Router>
    </QueryClientProvider>
  </StrictMode>,
);
