import { GameCore } from "../engine/index.ts";
import { activityScore } from "../features/learn/activity-score.ts";
import type { Host } from "../features/screen.ts";
import { readSettings, type SettingTexts } from "../settings/settings.ts";
import type { RunningGame } from "./page-hooks.ts";

export function runningGame(host: Host, texts: SettingTexts): RunningGame {
  const { given } = readSettings(texts);
  return { host, score: () => activityScore(host.store, given, host.match), shorten };
}

function shorten(record: string): string {
  const whole = GameCore.fromRecord(record);
  const { rules, position } = whole.state();
  const rest = new GameCore(rules, position);
  const shortened = rest.toRecord();
  for (const game of [whole, rest]) game.free();
  return shortened;
}
