import { ChevronRight, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { DashboardStats, Improvement } from "../../../src/contracts/analytics";
import { Card } from "../../components/card";
import { ScoreRing, scoreTone } from "../../components/score-ring";
import { TimeAgo } from "../../components/time-ago";
import { TONE_TEXT } from "../../components/tone";
import { classes } from "../../lib/classes";
import { countOf } from "../../lib/format";

function verdictOf(stats: DashboardStats): { label: string; sentence: string } {
  const { securityScore: score, totalAccounts, protectedAccounts } = stats;
  if (score === null) return { label: "No score yet", sentence: "Your score appears after the first scan." };
  if (score >= 80) {
    const lacking = countOf(totalAccounts - protectedAccounts, "mailbox is", "mailboxes are");
    const isWhole = protectedAccounts === totalAccounts;
    const label = "Good Security";
    if (stats.highRiskThreats > 0)
      return {
        label,
        sentence: `${countOf(stats.highRiskThreats, "high-risk threat is", "high-risk threats are")} still open.`,
      };
    return { label, sentence: isWhole ? "Your email security is well protected." : `${lacking} not fully protected.` };
  }
  return { label: score >= 60 ? "Fair Security" : "Needs Attention", sentence: "Your email security is at risk." };
}

/** The three bands to scale, with a needle at the score. */
function BandScale({ score }: { score: number }): ReactNode {
  return (
    <div aria-hidden="true" className="figure relative mt-4 w-44 text-[0.625rem] text-muted">
      <div className="flex h-1 gap-0.5">
        <span className="w-3/5 bg-danger/70" />
        <span className="w-1/5 bg-warning/70" />
        <span className="w-1/5 bg-success/70" />
      </div>
      <span className="absolute -top-1 h-3 w-0.5 -translate-x-1/2 bg-ink" style={{ left: `${score}%` }} />
      <div className="relative mt-1.5 flex justify-between">
        <span>0</span>
        <span className="absolute left-3/5 -translate-x-1/2">60</span>
        <span className="absolute left-4/5 -translate-x-1/2">80</span>
        <span>100</span>
      </div>
    </div>
  );
}

function Improvements({ improvements }: { improvements: Improvement[] }): ReactNode {
  if (improvements.length === 0) {
    return (
      <p className="flex items-center gap-2 text-sm">
        <ShieldCheck className="size-5 text-success" />
        Nothing is holding your score down.
      </p>
    );
  }
  return (
    <>
      <h3 className="eyebrow mb-1.5">Raise your score</h3>
      <ul className="-mx-2">
        {improvements.map(({ id, title, points, href }) => (
          <li key={id}>
            <Link
              href={href}
              className="group flex min-h-9 items-center gap-3 rounded-control px-2 py-1 text-sm hover:bg-raised"
            >
              <span className="figure w-7 shrink-0 text-right font-semibold text-success">+{points}</span>
              <span className="flex-1">{title}</span>
              <ChevronRight className="size-4 text-muted group-hover:text-ink" />
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}

export function ScoreCard({ stats, className }: { stats: DashboardStats; className?: string }): ReactNode {
  const { securityScore: score, updatedAt } = stats;
  const { label, sentence } = verdictOf(stats);
  return (
    <Card data-tour="dashboard" className={classes("@container grid items-center", className)}>
      <div className="grid @2xl:grid-cols-[auto_1fr] grid-cols-1 items-center gap-x-8 gap-y-5">
        <div className="flex flex-wrap items-center justify-center gap-x-6 gap-y-4">
          <ScoreRing score={score} size="hero" />
          <div className="flex w-48 flex-col @md:items-start items-center @md:text-left text-center">
            <h2 className="eyebrow">Security Score</h2>
            <p
              className={classes(
                "mt-1 font-semibold text-2xl tracking-tight",
                score !== null && TONE_TEXT[scoreTone(score)],
              )}
            >
              {label}
            </p>
            <p className="mt-1 text-sm">{sentence}</p>
            {updatedAt && (
              <p className="mt-1 text-muted text-xs">
                Last updated <TimeAgo moment={updatedAt} />
              </p>
            )}
            {score !== null && <BandScale score={score} />}
          </div>
        </div>
        {score !== null && (
          <div className="@2xl:border-t-0 border-t @2xl:border-l @2xl:pt-0 pt-4 @2xl:pl-8">
            <Improvements improvements={stats.improvements} />
          </div>
        )}
      </div>
    </Card>
  );
}
