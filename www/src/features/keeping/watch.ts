// Notices when work is at risk, has been carried here or was set aside. All the rest is loaded only then.
import { late } from "../../engine/late.ts";
import { ASIDE } from "../../storage/area.ts";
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
  const { store } = host.pupil;
  if (store.area("device").keys(ASIDE).length > 0)
    void late(() => import("../../storage/aside.ts")).then(({ putBack }) => putBack(store));
  const risk = riskHere();
  if (risk) onWorkStored(async () => (await load()).warnOnce(host, risk), signal);
}
