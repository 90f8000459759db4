import { addFault, clearFaults, listFaults, removeFault } from '../../api/lab/faults';
import { clearRequestLog, facetRequestLog, searchRequestLog } from '../../api/lab/request-log';
import type { Area } from '../kit/area';
import { handle } from '../kit/http/handler';
import type { Store } from '../kit/store/store';
import { controlHandlers } from './control-handlers';
import { fixtureHandlers } from './fixture-handlers';
import type { Lab, LabHost } from './lab';
import { requestSearch } from './request-log';
import { scenarioHandlers } from './scenarios/handlers';
import { stepTask } from './scenarios/playing';
import { snapshotHandlers } from './snapshot-handlers';

export interface LabOptions {
  lab: Lab;
  labHost: LabHost;
  folder: string;
  store: Store;
}

export function labArea({ lab, labHost: host, folder, store }: LabOptions): Area {
  const { faults, log } = lab;
  return {
    tasks: [stepTask(store.records)],
    handlers: [
      ...controlHandlers(lab, host),
      ...snapshotHandlers(lab, host, folder),
      ...fixtureHandlers(host),
      ...scenarioHandlers,

      handle(listFaults, () => ({ results: faults.list() })),
      handle(addFault, ({ body }) => faults.add(body)),
      handle(removeFault, ({ params }) => faults.remove(params.fault_id)),
      handle(clearFaults, () => faults.clear()),

      handle(searchRequestLog, ({ body, now }) => requestSearch.search(log.entries, body, now)),
      handle(facetRequestLog, ({ body, now }) => ({
        results: requestSearch.facets(requestSearch.filter(log.entries, body, now), body.terms),
      })),
      handle(clearRequestLog, () => log.clear()),
    ],
  };
}
