import { toIso } from '../../api/kit/time-range';
import { reassessDevice } from '../../api/vulnerabilities/assets';
import { actOnVulnerability } from '../../api/vulnerabilities/dismissals';
import type { Area } from '../kit/area';
import { uuidOf } from '../kit/hashing';
import { handle } from '../kit/http/handler';
import { dailyAssessment, reassessment, requestAssessment } from './assessments';
import { requireCve } from './cves';
import { applyAction } from './dismissals';
import { readHandlers } from './read-handlers';

const AUDITED_AS = {
  DISMISS: 'dismissed',
  DISMISS_EDIT: 'given a new reason',
  UNDISMISS: 'undismissed',
};

export const vulnerabilitiesArea: Area = {
  tasks: [reassessment],
  routines: [dailyAssessment],
  handlers: [
    ...readHandlers,

    handle(actOnVulnerability, async ({ params, body, caller, now, commit }) => {
      const { cve_id } = requireCve(params.cve_id);
      const results = await commit(
        (records) => applyAction(records, cve_id, body, { name: caller.name, now }),
        () => ({ detail: `${cve_id} was ${AUDITED_AS[body.action_type]}` }),
      );
      return { results };
    }),

    handle(reassessDevice, async ({ params, orgKey, now, commit }) => {
      const { id } = await commit(
        (records) => requestAssessment(records, params.device_id, now),
        ({ name }) => ({ detail: name }),
      );
      const time = toIso(now);
      return {
        device_id: id,
        org_key: orgKey,
        lq_query_id: uuidOf(orgKey, String(id), time),
        lq_query_status: 'ACTIVE',
        schedule_type: 'MANUAL',
        created_at: time,
        updated_at: time,
      } as const;
    }),
  ],
};
