// Notices when work is at risk, has been carried here or was set aside. All the rest is loaded only then.
import { late } from "../engine/late.ts";
import { isOwnPage } from "../features/address.ts";
import type { WholeHost } from "../features/screen.ts";
import { ASIDE } from "../storage/area.ts";
import { riskHere, WORK_FRAGMENT } from "../storage/risk.ts";
import { onWorkStored } from "../storage/store.ts";

export function watchKeeping(app: WholeHost, signal: AbortSignal): void {
  const roster = app.pupils;
  // A platform keeps its own pupil's work.
  if (!roster) return;
  const [{ hash }, risk] = [location, riskHere()];
  if (isOwnPage() && hash.startsWith(WORK_FRAGMENT))
    void late(() => import("../features/keeping/carried-work.ts")).then(({ offerCarriedWork }) =>
      offerCarriedWork(app, roster, hash),
    );
  if (roster.store.area("device").keys(ASIDE).length > 0)
    void late(() => import("../storage/aside.ts")).then(({ putBack }) => putBack(roster.store));
  if (!risk) return;
  onWorkStored(() => late(() => import("../features/keeping/own-tab.ts")).then((it) => it.warnOnce(app, risk)), signal);
}
