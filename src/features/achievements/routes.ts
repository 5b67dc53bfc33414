import { Elysia } from "elysia";
import { z } from "zod";
import {
  AchievementProfile,
  Achievements,
  GamificationStats,
  LeaderboardEntry,
  ProfileChanges,
  SeenAchievements,
} from "../../contracts/achievements";
import { UserError } from "../../platform/errors";
import type { Session } from "../auth/session";
import type { Profiles } from "./profiles";
import type { AchievementService } from "./service";

export const achievementRoutes = (
  session: Session,
  isEnabled: boolean,
  profiles: Profiles,
  service: AchievementService,
) => {
  const whileEnabled = {
    signedIn: true,
    // An arrow: Elysia reads the source of each hook, and prints a warning where it cannot parse a minified method.
    beforeHandle: (): void => {
      if (!isEnabled)
        throw new UserError("not_found", "The achievement centre is switched off (achievements.enabled).");
    },
  } as const;
  return new Elysia({ prefix: "/gamification", tags: ["Achievements"] })
    .use(session)
    .get("/profile", ({ user }) => profiles.get(user.id), { signedIn: true, response: AchievementProfile })
    .patch("/profile", ({ user, body }) => profiles.update(user.id, body), {
      ...whileEnabled,
      body: ProfileChanges,
      response: AchievementProfile,
    })
    .get("/stats", ({ user }) => service.stats(user), { ...whileEnabled, response: GamificationStats })
    .get("/achievements", ({ user }) => service.achievements(user), { ...whileEnabled, response: Achievements })
    .post("/achievements/seen", ({ user, body }) => service.markSeen(user, body.achievementIds), {
      ...whileEnabled,
      body: SeenAchievements,
      response: Achievements,
    })
    .get("/leaderboard", ({ user }) => service.leaderboard(user), {
      ...whileEnabled,
      response: z.array(LeaderboardEntry),
    });
};
