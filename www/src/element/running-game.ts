import { activityScore } from "../features/learn/activity-score.ts";
import type { Host } from "../features/screen.ts";
import { readSettings } from "../settings/read.ts";
import type { SettingTexts } from "../settings/table.ts";
import type { RunningGame } from "./page-hooks.ts";

export function runningGame(host: Host, texts: SettingTexts): RunningGame {
  const { given } = readSettings(texts);
  return { host, score: () => activityScore(host.pupil.progress.read(), given, host.match) };
}
