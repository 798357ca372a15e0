import { activityScore, unitResults } from "../features/learn/activity-score.ts";
import type { Host } from "../features/screen.ts";
import { readSettings } from "../settings/read.ts";
import type { SettingTexts } from "../settings/table.ts";
import { suspendSelections } from "../storage/suspend.ts";
import type { RunningGame } from "./page-hooks.ts";

export function runningGame(host: Host<"match" | "pupil" | "notes">, texts: SettingTexts): RunningGame {
  const { given } = readSettings(texts);
  const achieved = () => host.pupil.progress.read();
  return {
    host,
    suspendSelections: () => suspendSelections(host.pupil.store),
    score: () => activityScore(achieved(), given, host.match),
    results: () => unitResults(achieved(), given, host.match),
  };
}
