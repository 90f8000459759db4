import { ApiError, badRequest } from '../../api/kit/errors';
import { toSearchRequest } from '../../api/kit/search-v5';
import { toIso } from '../../api/kit/time-range';
import { allOf } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import {
  deleteHash,
  findHashHolders,
  getHashReputation,
  killProcess,
  searchUploads,
  uploadCatalogue,
  uploadHash,
  type Upload,
} from '../../api/sensors/file-actions';
import { readProfile } from '../fleet/profiles';
import { isSimulated, requireDevice, type StoredDevice } from '../inventory/devices';
import { handle, type RequestFor } from '../kit/http/handler';
import { RecordSearch } from '../kit/search/record-search';
import { keywordIn } from '../kit/search/request';
import type { Reader } from '../kit/store/collection';
import { Reputations } from '../reputation/effective';
import { checkedHash, overrideOfHash } from '../reputation/overrides';
import { requestAction, requesterOf } from './inbox';
import { describeReach, obstacleTo } from './orders';
import { uploads, type SensorRequest } from './records';
import { describeTargets, selectDevices, selectTargets, type Selection } from './targets';

const uploadSearch = new RecordSearch<Upload>({
  catalogue: uploadCatalogue,
  timeField: 'create_time',
  defaultSort: { field: 'create_time', order: 'DESC' },
  firstRow: 1,
  defaultRows: 50,
  derived: {
    device_name: ({ deviceName }) => deviceName,
    requested_by: ({ requestedBy }) => requestedBy,
    create_time: ({ createTime }) => toIso(createTime),
  },
});

export const fileActionHandlers = [
  handle(getHashReputation, async ({ records, telemetry, params, http }) => {
    const sha256 = checkedHash(params.hash);
    // Only what sensors reported or the lists say: nothing simulated is said of imported evidence.
    const [seen] = await telemetry.processes.select({
      condition: allOf([
        keywordIn(processCatalogue, 'process_sha256', [sha256]),
        keywordIn(processCatalogue, 'data_origin', ['SIMULATED']),
      ]),
      rows: 1,
      fields: ['process_original_filename', 'process_name', 'process_publisher'],
    });
    const listed = overrideOfHash(records, sha256);
    if (!seen && !listed) return http.body(null, 204);
    const [path = '', publisher] = [seen?.process_name, seen?.process_publisher?.[0]];
    const listedName = listed?.override_type === 'SHA256' ? listed.filename : '';
    return {
      success: true as const,
      sha256,
      fileName: seen?.process_original_filename ?? listedName,
      reputation: new Reputations(records).of({ path, sha256, publisher }),
      publisher: publisher ?? null,
    };
  }),

  handle(findHashHolders, ({ records, params, body, now }) => {
    const order = { action: 'UPLOAD_FILE', sha256: checkedHash(params.hash) } as const;
    const reach = describeReach(selectDevices(records, selectionOf(body), now), (device) =>
      obstacleTo(records, device, order),
    );
    // That most of a fleet lacks a file is no news.
    return body.deviceIds ? reach : { ...reach, skipped: [] };
  }),

  handle(deleteHash, (request) => actOnFile('DELETE_FILE', request)),

  handle(uploadHash, (request) => actOnFile('UPLOAD_FILE', request)),

  handle(killProcess, async ({ body, caller, now, commit }) => {
    const { device_id, process_guid: guid, process_pid: pid } = body;
    if (!guid && pid === undefined) {
      throw badRequest('INVALID_REQUEST', 'Name the process, by its GUID or its pid.', {
        field: 'process_guid',
      });
    }
    const order = { action: 'KILL_PROCESS', guid, pid } as const;
    const requests = await commit(
      (records) =>
        requestAction(
          records,
          [requireDevice(records, device_id)],
          order,
          requesterOf({ caller, now }),
        ),
      ([made]) => ({ detail: `${made?.subject} on ${made?.deviceName}` }),
    );
    return madeAnswer(requests);
  }),

  handle(searchUploads, ({ records, body, now }) => {
    const page = uploadSearch.search(
      records.all(uploads),
      toSearchRequest(body, 'create_time'),
      now,
    );
    return { success: true as const, entries: page.results, numHits: page.num_found };
  }),
];

export function madeAnswer(requests: SensorRequest[]): { success: true; requestIds: number[] } {
  return { success: true, requestIds: requests.map(({ id }) => id) };
}

async function actOnFile(
  action: 'DELETE_FILE' | 'UPLOAD_FILE',
  { params, body, caller, now, commit }: RequestFor<typeof deleteHash>,
): Promise<ReturnType<typeof madeAnswer>> {
  const order = { action, sha256: checkedHash(params.hash) };
  const { requests } = await commit(
    (records) => {
      const targets = selectTargets(records, selectionOf(body), order, now);
      if (action === 'DELETE_FILE') refuseIfSigned(records, targets[0], order.sha256);
      return {
        targets,
        requests: requestAction(records, targets, order, requesterOf({ caller, now })),
      };
    },
    ({ targets }) => ({ detail: `${order.sha256} on ${describeTargets(targets)}` }),
  );
  return madeAnswer(requests);
}

function refuseIfSigned(records: Reader, holder: StoredDevice | undefined, hash: string): void {
  if (!holder || !isSimulated(holder)) return;
  const publisher = readProfile(records, holder, 'files').find(
    ({ sha256 }) => sha256 === hash,
  )?.publisher;
  if (publisher) {
    throw new ApiError(
      409,
      'TRUSTED_FILE',
      `This file is signed by ${publisher}, and a sensor will not delete it.`,
    );
  }
}

function selectionOf({
  deviceIds,
  searchDefinition = {},
}: RequestFor<typeof deleteHash>['body']): Selection {
  return { ids: deviceIds, search: searchDefinition };
}
