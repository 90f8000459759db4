import { attackName } from '../../api/alerts/attack';
import { authEventRoutes, getAuthDescriptions } from '../../api/investigate/auth-events';
import { binaryFileRoutes } from '../../api/investigate/binary-files';
import { getDetector, observationRoutes, type Detector } from '../../api/investigate/observations';
import { watchlistHitRoutes } from '../../api/investigate/processes';
import { revealScript } from '../../api/investigate/reveal';
import { notFound } from '../../api/kit/errors';
import type { Area } from '../kit/area';
import type { Clock } from '../kit/clock';
import { uuidOf } from '../kit/hashing';
import { handle } from '../kit/http/handler';
import { SIGNATURES } from '../policies/enforcement/behaviours';
import { AUTH_DESCRIPTIONS } from './auth-descriptions';
import { DETECTORS } from './detectors';
import { eventHandlers } from './event-handlers';
import { exportHandler } from './export';
import { detectOnArrival, observeAlerts } from './observations';
import { reveal } from './powershell/reveal';
import { processHandlers } from './process-handlers';
import { savedSearchHandlers } from './saved-searches';
import { detailHandlers, searchHandlers } from './search-handlers';
import { SUBJECTS } from './subjects';
import { Presenter, type HitNamer } from './wire';

/** An intrusion alert's `tms_rule_id` names its signature. */
function describeSignature(id: string): Detector {
  const found = SIGNATURES.find(({ name }) => uuidOf(name) === id);
  if (!found) throw notFound(`Detector ${id}`);
  return {
    id,
    name: found.name,
    query: found.query,
    detector_abstract: `A program ${found.did}.`,
    detector_goal: `To find ${attackName(found.attack[1]) ?? found.attack[1]} in a device’s traffic.`,
    false_positives: found.falsePositives,
    false_negatives: found.falseNegatives,
  };
}

export function investigateArea(clock: Clock, nameHit: HitNamer): Area {
  const tools = { clock, present: new Presenter(nameHit) };
  return {
    listeners: [detectOnArrival, observeAlerts],
    handlers: [
      ...processHandlers(tools),
      ...searchHandlers(observationRoutes, SUBJECTS.observations, tools),
      ...detailHandlers(observationRoutes, SUBJECTS.observations, tools),
      ...searchHandlers(authEventRoutes, SUBJECTS.auth_events, tools),
      ...detailHandlers(authEventRoutes, SUBJECTS.auth_events, tools),
      ...searchHandlers(binaryFileRoutes, SUBJECTS.binaries, tools),
      ...searchHandlers(watchlistHitRoutes, SUBJECTS.watchlist_hits, tools),
      ...eventHandlers(tools),
      ...savedSearchHandlers,
      exportHandler(tools),

      handle(getAuthDescriptions, () => AUTH_DESCRIPTIONS),

      handle(getDetector, ({ params }) => {
        const found = DETECTORS.find(({ id }) => id === params.id);
        if (!found) return describeSignature(params.id);
        const {
          observationType: _type,
          tactic: _tactic,
          technique: _technique,
          ...detector
        } = found;
        return detector;
      }),

      handle(revealScript, ({ body }) => reveal(body.input)),
    ],
  };
}
