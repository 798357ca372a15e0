// Notices when work is at risk or has been carried here. All the rest is loaded only then.
import { late } from "../../engine/late.ts";
import { riskHere, WORK_FRAGMENT } from "../../storage/risk.ts";
import { onWorkStored } from "../../storage/store.ts";
import { isOwnPage } from "../address.ts";
import type { Host } from "./own-tab.ts";

export function watchKeeping(host: Host, signal: AbortSignal): void {
  // A platform keeps its own pupil's work.
  if (!host.pupils) return;
  const { hash } = location;
  const load = () => late(() => import("./own-tab.ts"));
  if (isOwnPage() && hash.startsWith(WORK_FRAGMENT)) void load().then((module) => module.offerCarriedWork(host, hash));
  const risk = riskHere();
  if (risk) onWorkStored(async () => (await load()).warnOnce(host, risk), signal);
}
