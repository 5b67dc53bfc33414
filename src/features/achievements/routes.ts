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
    .get("/profile", ({ user }) => profiles.get(user.id), {
      signedIn: true,
      response: AchievementProfile,
      detail: { summary: "Whether achievements are on, your time zone and your leaderboard name" },
    })
    .patch("/profile", ({ user, body }) => profiles.update(user.id, body), {
      ...whileEnabled,
      body: ProfileChanges,
      response: AchievementProfile,
      detail: { summary: "Sets your time zone, or joins or leaves the leaderboard" },
    })
    .get("/stats", ({ user }) => service.stats(user), {
      ...whileEnabled,
      response: GamificationStats,
      detail: { summary: "Your points, level and streaks" },
    })
    .get("/achievements", ({ user }) => service.achievements(user), {
      ...whileEnabled,
      response: Achievements,
      detail: { summary: "Every achievement with your progress, and those that you have unlocked" },
    })
    .post("/achievements/seen", ({ user, body }) => service.markSeen(user, body.achievementIds), {
      ...whileEnabled,
      body: SeenAchievements,
      response: Achievements,
      detail: { summary: "Notes that you have been told of these achievements" },
    })
    .get("/leaderboard", ({ user }) => service.leaderboard(user), {
      ...whileEnabled,
      response: z.array(LeaderboardEntry),
      detail: { summary: "The users who have joined the leaderboard, by points" },
    });
};
