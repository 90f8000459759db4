import { badRequest, notFound } from '../../api/kit/errors';
import {
  ENVIRONMENT_HEADER,
  lookUpFiles,
  searchCustomerInbox,
  type FileReputation,
} from '../../api/mdr/context';
import { allOf, not } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { analyse } from '../binaries/behaviours';
import { requireSha256, runsOf } from '../binaries/binaries';
import { handle, type Customer, type Handler } from '../kit/http/handler';
import { keywordIn } from '../kit/search/request';
import { searchInboxEntries } from '../sensors/inbox-handlers';
import { managedAmong, requireManaged } from './delegation';
import { ENVIRONMENT } from './queue';

const ENGINES = 60;

const SIMULATED = not(keywordIn(processCatalogue, 'data_origin', ['IMPORTED']));

/** It agrees with the simulated sandbox, and says nothing of a file that was only imported. */
async function reputationOf(customers: Customer[], id: string): Promise<FileReputation> {
  for (const { telemetry } of customers) {
    if ((await telemetry.processes.count(allOf([runsOf(id), SIMULATED]))) === 0) continue;
    const { verdict, score } = await analyse(telemetry, id);
    const detections = verdict === 'BENIGN' ? 0 : Math.floor((ENGINES * score) / 110);
    return { id, verdict, detections, engines: ENGINES };
  }
  return { id, verdict: 'UNKNOWN', detections: 0, engines: 0 };
}

export const contextHandlers: Handler[] = [
  handle(lookUpFiles, async ({ customers, body }) => {
    const hashes = [...new Set(body.ids.map(requireSha256))];
    const results = await Promise.all(
      hashes.map((id) => reputationOf(managedAmong(customers), id)),
    );
    return { simulated: true as const, results };
  }),

  handle(searchCustomerInbox, ({ customers, orgKey, body, now, http }) => {
    const { records } = requireManaged(customers, orgKey);
    const environment = http.req.header(ENVIRONMENT_HEADER);
    if (!environment) {
      throw badRequest(
        'MISSING_ENVIRONMENT',
        `Send the alert's environment in the header ${ENVIRONMENT_HEADER}.`,
      );
    }
    if (environment !== ENVIRONMENT) throw notFound(`Environment ${environment}`);
    return searchInboxEntries(records, body, now);
  }),
];
