import type { z } from 'zod';
import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import type { Route } from '../../api/kit/route';
import { toIso } from '../../api/kit/time-range';
import { allows } from '../../api/policies/policies';
import {
  deregisterWithCode,
  downloadConfigTemplate,
  downloadInstallScripts,
  downloadKit,
  getKitLinks,
  installRequest,
  installSensors,
  inviteOwners,
  kitLinksRequest,
  listInstallations,
  listKits,
  type Kit,
} from '../../api/sensors/kits';
import { findKit, kits, newestFirst, type PublishedKit } from '../fleet/kits';
import { computeResources } from '../inventory/compute-resources';
import { requireDevice } from '../inventory/devices';
import { sha256 } from '../kit/hashing';
import { handle, type RequestFor } from '../kit/http/handler';
import { parseJson } from '../kit/http/json';
import { readFormParts, validate } from '../kit/http/validation';
import type { Writer } from '../kit/store/collection';
import { deviceSaver } from '../policies/assignment';
import { requirePolicy } from '../policies/policies';
import { installRefusal, invite, osOfKit, startInstalling } from './installation';
import {
  companyCodeIn,
  configTemplate,
  installScripts,
  kitContent,
  kitFileName,
} from './kit-files';
import { deregistered, failWaitingRequests } from './lifecycle';
import { obstacleToAction, refusalFor } from './orders';
import { companyCodesOf, settingsOf } from './settings';

const TEXT = { type: 'text/plain; charset=utf-8' };

export const kitHandlers = [
  handle(listKits, ({ records, query, orgKey }) => {
    // Macs are only ever endpoints.
    const offersMac = (query.deploymentType ?? 'ENDPOINT').toUpperCase() === 'ENDPOINT';
    const publishedKits: Record<string, Record<string, Kit[]>> = {};
    for (const kit of newestFirst(records).filter(({ type }) => offersMac || type !== 'MAC')) {
      (publishedKits[kit.type] ??= {})[kit.version] = [viewKit(kit, orgKey)];
    }
    return {
      success: true as const,
      publishedKits,
      installScriptsPath: pathIn(orgKey, downloadInstallScripts),
    };
  }),

  handle(downloadKit, ({ records, params }) => {
    const kit = records.all(kits).find((candidate) => kitFileName(candidate) === params.file_name);
    if (!kit) throw notFound(`The kit ${params.file_name}`);
    return new File([kitContent(kit)], params.file_name, TEXT);
  }),

  handle(downloadConfigTemplate, (request) => new File([configFor(request)], 'sensor.ini', TEXT)),

  handle(downloadInstallScripts, (request) => {
    const archive = installScripts(request.orgKey, configFor(request));
    return new File([archive], 'parapet-install-scripts.zip', { type: 'application/zip' });
  }),

  handle(getKitLinks, async ({ records, upload, orgKey, http }) => {
    const parts = await readFormParts(upload, http.req.header('Content-Type'));
    const { origin } = new URL(http.req.url);
    const { sensor_types } = jsonPart(parts, 'sensor_url_request', kitLinksRequest);
    const sensor_infos = sensor_types.map((sensor_type) => {
      const kit = findKit(records, sensor_type.type, sensor_type.version);
      return {
        sensor_type,
        sensor_url: kit ? origin + viewKit(kit, orgKey).path : null,
        sensor_config_url: kit ? origin + pathIn(orgKey, downloadConfigTemplate) : null,
        error_code: kit ? null : 'SENSOR_KIT_NOT_FOUND',
        message: kit ? null : 'No such kit is published.',
      };
    });
    return { sensor_infos };
  }),

  handle(installSensors, async ({ upload, now, http, commit }) => {
    const parts = await readFormParts(upload, http.req.header('Content-Type'));
    if (parts.get('action_type')?.toUpperCase() !== 'INSTALL') {
      throw badRequest('INVALID_REQUEST', 'action_type must be INSTALL.', { field: 'action_type' });
    }
    const { compute_resources, sensor_types = [] } = jsonPart(
      parts,
      'install_request',
      installRequest,
    );
    const ids = compute_resources.map(({ compute_resource_id }) => compute_resource_id);
    const config = parts.get('file');
    await commit(
      (records) => {
        if (config && companyCodeIn(config) !== settingsOf(records).registrationCode) {
          throw installRefusal(
            'INVALID_COMPANY_CODE',
            "The configuration does not hold the company's registration code.",
          );
        }
        startInstalling(records, ids, sensor_types, now);
      },
      () => ({ detail: `${ids.length} machines` }),
    );
    return { type: 'INFO', code: 'INSTALL_SENSOR_REQUEST_PROCESSED' } as const;
  }),

  handle(listInstallations, ({ records }) => ({
    results: records
      .all(computeResources)
      .flatMap(({ id, installation_status: status, installation_status_code, device_id }) =>
        status === 'NOT_INSTALLED'
          ? []
          : {
              compute_resource_id: id,
              action_type: 'INSTALL' as const,
              status,
              error_code: installation_status_code,
              device_id,
            },
      ),
  })),

  handle(inviteOwners, ({ body: { owners }, now, commit }) =>
    commit(
      (records) => ({ success: true as const, deviceIds: invite(records, owners, now) }),
      () => ({ detail: owners.map(({ email }) => email).join(', ') }),
    ),
  ),

  handle(deregisterWithCode, async ({ params, body, now, commit }) => {
    await commit(
      (records) => uninstallLocally(records, params.device_id, body.code, now),
      (name) => ({ detail: name }),
    );
  }),
];

function uninstallLocally(
  records: Writer,
  deviceId: string,
  code: string | undefined,
  now: number,
): string {
  const device = requireDevice(records, deviceId);
  const obstacle = obstacleToAction(device, 'UNINSTALL_SENSOR');
  if (obstacle) throw refusalFor(device, obstacle);
  const policy = requirePolicy(records, device.policy_id);
  if (!allows(policy, 'ALLOW_UNINSTALL')) {
    throw new ApiError(
      409,
      'UNINSTALL_FORBIDDEN',
      `The policy ${policy.name} does not let users uninstall the sensor.`,
    );
  }
  if (allows(policy, 'UNINSTALL_CODE') && code !== settingsOf(records).deregistrationCode) {
    throw new ApiError(
      409,
      'INVALID_COMPANY_CODE',
      "This is not the company's deregistration code.",
      { field: 'code' },
    );
  }
  deviceSaver(records, now)({ ...deregistered(device, now), last_contact_time: toIso(now) });
  failWaitingRequests(records, [device.id], now);
  return device.name;
}

function viewKit(kit: PublishedKit, orgKey: string): Kit {
  const fileName = kitFileName(kit);
  return {
    deviceType: osOfKit(kit.type),
    deviceSubType: kit.type,
    version: kit.version,
    fileName,
    path: pathIn(orgKey, downloadKit).replace('{file_name}', fileName),
    hash: sha256(kitContent(kit)),
    status: 'AVAILABLE',
    createTime: kit.publishTime,
  };
}

function configFor({ records, http }: RequestFor<typeof downloadConfigTemplate>): string {
  return configTemplate(companyCodesOf(settingsOf(records)), new URL(http.req.url).origin);
}

function pathIn(orgKey: string, { path }: Route): string {
  return path.replace('{org}', orgKey);
}

function jsonPart<Schema extends z.ZodType>(
  parts: Map<string, string>,
  name: string,
  schema: Schema,
): z.output<Schema> {
  const content = parseJson(parts.get(name) ?? '', `The part ${name}`);
  return validate(schema, content) as z.output<Schema>;
}
