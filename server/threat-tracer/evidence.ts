// What the records say of the thing that a node stands for.
import { allOf } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { SHA256, type Entity, type NamedEntity } from '../../api/threat-tracer/content';
import type { Evidence } from '../../api/threat-tracer/nodes';
import { alerts } from '../alerts/alerts';
import { devices, isSimulated } from '../inventory/devices';
import { requireField } from '../kit/search/request';
import {
  addressEntity,
  alertEntity,
  binaryEntity,
  deviceEntity,
  domainEntity,
  pathEntity,
  processEntity,
  userEntity,
} from './entities';
import { findProcess, processesWhere, touching, type FramedSources } from './sources';

interface Known {
  entity: NamedEntity | undefined;
  evidence?: Evidence;
}

/** A device, process or alert must be on record. The other types are names, which anyone can add. */
export async function lookUp(sources: FramedSources, wanted: Entity): Promise<Known> {
  const { type, entity_id: id } = wanted;
  if (type === 'DEVICE') return lookUpDevice(sources, id);
  if (type === 'ALERT') return lookUpAlert(sources, id);
  if (type === 'PROCESS') return lookUpProcess(sources, id);
  const evidence = await reachOf(sources, wanted);
  return { entity: nameAsTyped(wanted, evidence?.path), evidence };
}

export function nameAsTyped(
  { type, entity_id: id }: Entity,
  path?: string,
): NamedEntity | undefined {
  if (type === 'USER') return userEntity(id);
  if (type === 'ADDRESS') return addressEntity(id);
  if (type === 'DOMAIN') return domainEntity(id);
  if (type !== 'FILE') return undefined;
  return SHA256.test(id) ? binaryEntity(id, path) : pathEntity(id);
}

function lookUpDevice({ records }: FramedSources, id: string): Known {
  const device = records.get(devices, id);
  if (!device) return { entity: undefined };
  const identity = { device_id: device.id, device_name: device.name };
  return {
    entity: deviceEntity(identity),
    evidence: {
      ...identity,
      data_origin: device.data_origin,
      os: device.os_version ?? undefined,
      address: device.last_internal_ip_address ?? undefined,
      username: device.login_user_name ?? undefined,
      ...(isSimulated(device) && {
        policy_name: device.policy_name,
        quarantined: device.quarantined,
      }),
      last_seen: device.last_contact_time,
    },
  };
}

function lookUpAlert({ records }: FramedSources, id: string): Known {
  const alert = records.get(alerts, id);
  if (!alert) return { entity: undefined };
  const { data_origin, reason, device_id, device_name } = alert;
  return {
    entity: alertEntity(alert),
    evidence: {
      data_origin,
      reason,
      device_id,
      device_name,
      time: alert.last_event_timestamp,
      workflow_status: alert.workflow.status,
      cmdline: alert.process_cmdline,
    },
  };
}

async function lookUpProcess(sources: FramedSources, guid: string): Promise<Known> {
  const process = await findProcess(sources, guid);
  if (!process) return { entity: undefined };
  const { data_origin, device_id, device_name } = process;
  return {
    entity: processEntity(process),
    evidence: {
      data_origin,
      device_id,
      device_name,
      time: process.process_start_time,
      path: process.process_name,
      cmdline: process.process_cmdline?.[0],
      pid: process.process_pid?.[0],
      username: process.process_username?.[0],
      sha256: process.process_sha256,
      reputation: process.process_effective_reputation,
    },
  };
}

async function reachOf(sources: FramedSources, entity: Entity): Promise<Evidence | undefined> {
  const { telemetry, signal } = sources;
  const condition = touching(sources, entity);
  const [all] = (await telemetry.processes.group({ condition, by: [], rows: 1 }, signal)).groups;
  if (!all?.total) return undefined;
  const reach = {
    process_count: all.total,
    device_count: all.devices,
    first_seen: all.earliest,
    last_seen: all.latest,
  };
  if (entity.type !== 'FILE' || !SHA256.test(entity.entity_id)) return reach;
  const name = requireField(processCatalogue, 'process_name');
  const runs = allOf([condition, processesWhere('process_hash', entity.entity_id)]);
  const [usual] = await telemetry.processes.countValues(runs, name, 1, signal);
  return { ...reach, path: usual?.value };
}
