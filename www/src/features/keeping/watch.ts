// Notices when work is at risk, has been carried here or was set aside. All the rest is loaded only then.
import { late } from "../../engine/late.ts";
import { ASIDE } from "../../storage/area.ts";
import { riskHere, WORK_FRAGMENT } from "../../storage/risk.ts";
import { onWorkStored } from "../../storage/store.ts";
import { isOwnPage } from "../address.ts";
import type { Host } from "./own-tab.ts";

export function watchKeeping(host: Host, signal: AbortSignal): void {
  const { pupils: roster } = host;
  // A platform keeps its own pupil's work.
  if (!roster) return;
  const [{ hash }, risk] = [location, riskHere()];
  if (isOwnPage() && hash.startsWith(WORK_FRAGMENT))
    void late(() => import("./carried-work.ts")).then(({ offerCarriedWork }) => offerCarriedWork(host, roster, hash));
  if (roster.store.area("device").keys(ASIDE).length > 0)
    void late(() => import("../../storage/aside.ts")).then(({ putBack }) => putBack(roster.store));
  if (risk) onWorkStored(async () => (await late(() => import("./own-tab.ts"))).warnOnce(host, risk), signal);
}
