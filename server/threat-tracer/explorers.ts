// Which explorer answers each exploration of each type of node.
import { searchAlerts } from '../../api/alerts/alerts';
import { investigateAccess } from '../../api/investigate/processes';
import type { Requirement } from '../../api/kit/access';
import { badRequest } from '../../api/kit/errors';
import type { NamedEntity, NodeType } from '../../api/threat-tracer/content';
import type { Exploration, EXPLORATIONS_BY_TYPE } from '../../api/threat-tracer/explorations';
import { GRAPH_ERRORS } from '../../api/threat-tracer/graphs';
import { alerts, type StoredAlert } from '../alerts/alerts';
import { addressEntity, alertEntity, deviceEntity, processEntity, userEntity } from './entities';
import { findingsOf, type Findings, type Link } from './findings';
import { allows, forbiddenEvidence, type FramedSources } from './sources';
import {
  children,
  connections,
  devicesTouching,
  files,
  logons,
  parent,
  processContext,
  processesTouching,
  type Explorer,
} from './telemetry-explorers';

/** The most severe first, so that a limit cuts off the mildest. */
function alertsWhere(
  { records, frame: { start = -Infinity, end = Infinity } }: FramedSources,
  isWanted: (alert: StoredAlert) => boolean,
): StoredAlert[] {
  const isInFrame = ({ last_event_timestamp: time }: StoredAlert): boolean =>
    Date.parse(time) >= start && Date.parse(time) <= end;
  return records
    .all(alerts)
    .filter((alert) => isWanted(alert) && isInFrame(alert))
    .toSorted((a, b) => b.severity - a.severity);
}

function alertsBy(field: 'device_id' | 'process_guid' | 'process_username'): Explorer {
  return (sources, origin) => {
    const id = origin.entity_id.toLowerCase();
    const raised = alertsWhere(sources, (alert) => String(alert[field]).toLowerCase() === id);
    return findingsOf(raised, (alert) => [[alertEntity(alert), 'raised on', origin]]);
  };
}

const alertContext: Explorer = ({ records }, origin) => {
  const stored = records.get(alerts, origin.entity_id);
  return findingsOf(stored ? [stored] : [], (alert): Link[] => {
    const [process, device] = [processEntity(alert), deviceEntity(alert)];
    const address = addressEntity(alert.netconn_remote_ip ?? alert.netconn_remote_ipv4);
    return [
      [origin, 'raised on', process ?? device],
      [process, 'ran on', device],
      [process, 'ran as', userEntity(alert.process_username)],
      process ? [process, 'connected to', address] : [origin, 'concerns', address],
    ];
  });
};

const sameThreat: Explorer = (sources, origin) => {
  const threatId = sources.records.get(alerts, origin.entity_id)?.threat_id;
  const related = alertsWhere(
    sources,
    ({ id, threat_id }) => threat_id === threatId && id !== origin.entity_id,
  );
  return findingsOf(related, (alert) => [[origin, 'same threat as', alertEntity(alert)]]);
};

const reach = { DEVICES: devicesTouching, PROCESSES: processesTouching };

const EXPLORERS: {
  [Type in NodeType]: Record<(typeof EXPLORATIONS_BY_TYPE)[Type][number], Explorer>;
} = {
  DEVICE: { ALERTS: alertsBy('device_id'), LOGONS: logons },
  USER: { ALERTS: alertsBy('process_username'), LOGONS: logons },
  PROCESS: {
    ALERTS: alertsBy('process_guid'),
    CONTEXT: processContext,
    PARENT: parent,
    CHILDREN: children,
    CONNECTIONS: connections,
    FILES: files,
  },
  FILE: reach,
  ADDRESS: reach,
  DOMAIN: reach,
  ALERT: { CONTEXT: alertContext, SAME_THREAT: sameThreat },
};

export function neededToExplore(type: NodeType, exploration: Exploration): Requirement {
  return type === 'ALERT' || exploration === 'ALERTS' ? searchAlerts.access : investigateAccess;
}

export async function explore(
  sources: FramedSources,
  origin: NamedEntity,
  exploration: Exploration,
): Promise<Findings> {
  const offered: Partial<Record<Exploration, Explorer>> = EXPLORERS[origin.type];
  const explorer = offered[exploration];
  if (!explorer) {
    const message = `A node of type ${origin.type} has no ${exploration} to explore.`;
    throw badRequest(GRAPH_ERRORS.inapplicable, message, { known_values: Object.keys(offered) });
  }
  if (!allows(sources, neededToExplore(origin.type, exploration))) throw forbiddenEvidence();
  return explorer(sources, origin);
}
