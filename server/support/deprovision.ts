// Removing an organisation: a wait that changes nothing, then its sign-ins, then all that it stored.
import { isFinished } from '../../api/jobs/jobs';
import { ApiError } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { EVERYTHING } from '../../api/query/condition';
import {
  DEFAULT_WAIT_S,
  deprovision,
  getDeprovisionStatus,
  NEVER_REQUESTED,
  type DeprovisionStatus,
} from '../../api/support/deprovision';
import { apiKeys } from '../access/api-keys';
import { customRoles } from '../access/custom-roles';
import { grants } from '../access/grants';
import { organisations, requireOrganisation, type Organisation } from '../access/organisations';
import { securitySettings } from '../access/security';
import { users } from '../access/users';
import { handle } from '../kit/http/handler';
import { jobs } from '../kit/jobs/job';
import { cancelTask, scheduleTask, type TaskType } from '../kit/schedule/task';
import type { Collection, PlatformWriter, Writer } from '../kit/store/collection';
import { sessions } from '../session/sessions';
import { customersOfProvider } from './organisations';
import { deprovisions } from './records';

/** Requests that were let in before the sign-ins ended have this long to finish. */
const DRAIN_MS = 1000;

const ERASE_TASK = { type: 'deprovision-erase' };

export const waitTask: TaskType<null> = {
  type: 'deprovision-wait',
  run:
    () =>
    (records, { platform, orgKey, now }) => {
      if (customersOfProvider(platform, orgKey).length > 0) {
        const failure = { status: 'FAILED', execution_status: 'FAILED' } as const;
        update(platform, orgKey, { ...failure, error_code: 'HAS_CUSTOMERS' });
        return;
      }
      update(platform, orgKey, { status: 'REMOVING' });
      shutOut(platform, requireOrganisation(platform, orgKey));
      scheduleTask(records, ERASE_TASK, { dueAt: now + DRAIN_MS, input: null });
    },
};

export function eraseTask(afterErasing: () => void): TaskType<null> {
  return {
    ...ERASE_TASK,
    runsAlone: true,
    async run(_, org) {
      // A job that is still running would write into what has been erased.
      if (!org.records.all(jobs).every(({ job }) => isFinished(job))) {
        return (records, { now }) =>
          scheduleTask(records, ERASE_TASK, { dueAt: now + DRAIN_MS, input: null });
      }
      await org.telemetry.remove({
        processes: EVERYTHING,
        events: EVERYTHING,
        authEvents: EVERYTHING,
        observations: EVERYTHING,
        sources: EVERYTHING,
      });
      await org.files.removeAll();
      return (_records, { platform, orgKey }) => {
        update(platform, orgKey, { status: 'DEPROVISIONED', execution_status: 'SUCCESS' });
        platform.remove(organisations, orgKey);
        platform.erase(orgKey);
        afterErasing();
      };
    },
  };
}

export const deprovisionHandlers = [
  handle(getDeprovisionStatus, ({ records, params }) => {
    const status =
      records.get(deprovisions, params.org_key) ??
      records.get(deprovisions, requireOrganisation(records, params.org_key).key);
    if (status) return status;
    throw new ApiError(404, NEVER_REQUESTED, 'Nobody has asked to remove this organisation.');
  }),

  handle(deprovision, ({ params, body, caller, now, commit }) =>
    commit(
      (records) => {
        const organisation = requireOrganisation(records, params.org_key);
        if (body.operation === 'deregister-cancel') return cancel(records, organisation);
        const dueAt = now + (body.wait_seconds ?? DEFAULT_WAIT_S) * 1000;
        return begin(records, organisation, caller.name, dueAt);
      },
      ({ org_name, status, wait_end_time }) => ({
        detail: `${org_name}, ${status === 'WAITING' ? `set for ${wait_end_time}` : 'cancelled'}`,
      }),
    ),
  ),
];

function begin(
  records: PlatformWriter,
  { key, name, kind }: Organisation,
  requested_by: string,
  dueAt: number,
): DeprovisionStatus {
  if (kind === 'SUPPORT')
    throw new ApiError(409, 'SUPPORT_ORGANISATION', 'The support organisation cannot be removed.');
  if (records.get(deprovisions, key)?.execution_status === 'IN_PROGRESS')
    throw new ApiError(409, 'DEREGISTRATION_IN_PROGRESS', `${name} is already being removed.`);
  scheduleTask(records.org(key), waitTask, { dueAt, input: null });
  return records.put(deprovisions, {
    org_key: key,
    org_name: name,
    execution_status: 'IN_PROGRESS',
    status: 'WAITING',
    error_code: null,
    requested_by,
    wait_end_time: toIso(dueAt),
  });
}

function cancel(records: PlatformWriter, { key }: Organisation): DeprovisionStatus {
  if (records.get(deprovisions, key)?.status !== 'WAITING')
    throw new ApiError(409, 'NOT_WAITING', 'A removal can only be cancelled during its wait.');
  cancelTask(records.org(key), waitTask);
  return update(records, key, { status: 'CANCELLED', execution_status: 'SUCCESS' });
}

function update(
  records: Writer<'platform'>,
  orgKey: string,
  change: Partial<DeprovisionStatus>,
): DeprovisionStatus {
  const status = records.get(deprovisions, orgKey);
  if (!status) throw new Error(`The removal of ${orgKey} has no record.`);
  return records.put(deprovisions, { ...status, ...change });
}

/** Ends every way in but support's: its users, their sessions, its keys and its providers. */
function shutOut(records: Writer<'platform'>, organisation: Organisation): void {
  const removeWhere = <Item>(
    collection: Collection<Item, 'platform'>,
    isRemoved: (item: Item) => boolean,
  ): void => {
    for (const item of records.all(collection).filter(isRemoved))
      records.remove(collection, collection.idOf(item));
  };
  const isOwn = (item?: { orgKey: string }): boolean => item?.orgKey === organisation.key;
  removeWhere(sessions, ({ loginId }) => isOwn(records.get(users, loginId)));
  removeWhere(users, isOwn);
  removeWhere(apiKeys, isOwn);
  removeWhere(grants, isOwn);
  removeWhere(customRoles, isOwn);
  removeWhere(securitySettings, isOwn);
  records.put(organisations, { ...organisation, providerKeys: [] });
}
