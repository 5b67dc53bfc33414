import { Elysia } from "elysia";
import { DetectedSettings, DetectRequest } from "../../contracts/oauth";
import type { Config } from "../../platform/config/schema";
import type { Session } from "../auth/session";
import { detectSettings } from "./detect";

export const discoveryRoutes = (session: Session, config: Config) =>
  new Elysia({ tags: ["Accounts"] })
    .use(session)
    .post("/mail-settings/detect", ({ user, body }) => detectSettings(config, user, body.email), {
      signedIn: true,
      body: DetectRequest,
      response: DetectedSettings,
      detail: { summary: "Looks up the IMAP settings for an address's domain" },
    });
