import {
  acknowledgeBundleUpdate,
  compareBundleVersions,
  listBundleUpdates,
} from '../../api/compliance/bundles';
import { getComplianceSettings, updateComplianceSettings } from '../../api/compliance/settings';
import type { Area } from '../kit/area';
import { handle } from '../kit/http/handler';
import { compareVersions, requireBundle } from './bundles';
import { resultHandlers } from './result-handlers';
import { bookNextScan, scheduledScan, settingsOf } from './schedule';
import { setHandlers } from './set-handlers';
import { acknowledge, pendingUpdates } from './updates';

export const complianceArea: Area = {
  tasks: [scheduledScan],
  handlers: [
    ...setHandlers,
    ...resultHandlers,

    handle(listBundleUpdates, ({ records, now }) => ({ results: pendingUpdates(records, now) })),

    handle(compareBundleVersions, ({ params, body }) => ({
      results: compareVersions(requireBundle(params.bundle_id), body.old_version, body.new_version),
    })),

    handle(acknowledgeBundleUpdate, ({ params: { bundle_id, version }, caller, now, commit }) =>
      commit(
        (records) => acknowledge(records, bundle_id, version, { name: caller.name, now }),
        () => ({ detail: `${bundle_id} ${version}` }),
      ),
    ),

    handle(getComplianceSettings, ({ records }) => settingsOf(records)),

    handle(updateComplianceSettings, ({ body, now, commit }) =>
      commit(
        (records) => bookNextScan(records, now, body),
        () => ({ detail: `${body.scan_schedule} in ${body.scan_timezone}` }),
      ),
    ),
  ],
};
