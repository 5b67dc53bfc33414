import { useMutation } from "@tanstack/react-query";
import { Trophy } from "lucide-react";
import { useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { useToast } from "../../components/toast";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { browserTimeZone, formatNumber } from "../../lib/format";
import { useAchievementProfile } from "./profile";
import { useAchievements } from "./queries";

/** Once for each visit, so that two browsers in different zones do not keep correcting each other. */
function useOwnTimeZone(): void {
  const { data: profile } = useAchievementProfile();
  const hasChecked = useRef(false);
  const { mutate } = useMutation({
    mutationFn: () => unwrap(api.gamification.profile.patch({ timeZone: browserTimeZone() })),
  });
  useEffect(() => {
    if (!profile?.isEnabled || hasChecked.current) return;
    hasChecked.current = true;
    if (profile.timeZone !== browserTimeZone()) mutate();
  }, [profile, mutate]);
}

function useUnlockToasts(): void {
  const { data } = useAchievements();
  const toast = useToast();
  const [, navigate] = useLocation();
  const announced = useRef(new Set<string>());
  const { mutate: markSeen } = useMutation({
    mutationFn: (achievementIds: string[]) => unwrap(api.gamification.achievements.seen.post({ achievementIds })),
  });
  useEffect(() => {
    const fresh = data?.unlocked.filter(({ id, isNew }) => isNew && !announced.current.has(id)) ?? [];
    if (fresh.length === 0) return;
    for (const { id } of fresh) announced.current.add(id);
    const points = fresh.reduce((sum, { pointsEarned }) => sum + pointsEarned, 0);
    toast({
      title: fresh.length === 1 ? "Achievement Unlocked" : `${fresh.length} Achievements Unlocked`,
      description: `${fresh.map(({ achievement }) => achievement.name).join(", ")} · +${formatNumber(points)} points`,
      icon: Trophy,
      action: { label: "View", onClick: () => navigate("/gamification") },
      waitsItsTurn: true,
    });
    markSeen(fresh.map(({ id }) => id));
  }, [data, toast, navigate, markSeen]);
}

/** Announces each unlock on whichever screen is open, and tells the server when the user's day ends. */
export function AchievementCompanion(): null {
  useOwnTimeZone();
  useUnlockToasts();
  return null;
}
