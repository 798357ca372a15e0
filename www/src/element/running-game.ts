import type { Host } from "../app/host.ts";
import { activityScore, workOn } from "../features/learn/activity-score.ts";
import { readSettings } from "../settings/read.ts";
import type { SettingTexts } from "../settings/table.ts";
import type { RunningGame } from "./page-hooks.ts";

export function runningGame(host: Host, texts: SettingTexts): RunningGame {
  const { given } = readSettings(texts);
  const achieved = () => host.pupil.progress.read();
  return {
    host,
    score: () => activityScore(achieved(), given, host.match),
    work: () => workOn(achieved(), given, host.match),
  };
}
