import { z } from 'zod';
import {
  searchComputeResources,
  type ComputeResource,
} from '../../api/inventory/compute-resources';
import type { ResponseOf } from '../../api/kit/route';
import { MAX_REACHABLE_ROWS, type SearchFilters } from '../../api/kit/search';
import { installSensors, inviteOwners, listKits, type Kit } from '../../api/sensors/kits';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { REQUEST_TOPICS } from './requests';

const MAX_NAME_LENGTH = 100;

type PublishedKits = ResponseOf<typeof listKits>;

export function kitsIn({ publishedKits }: PublishedKits): Kit[] {
  return Object.values(publishedKits).flatMap((versions) => Object.values(versions).flat());
}

/** Newest first, each with the kit types that it is published for. */
export function versionChoices(published: PublishedKits): Map<string, Record<string, string>> {
  const choices = new Map<string, Record<string, string>>();
  for (const { version, deviceSubType } of kitsIn(published)) {
    choices.set(version, { ...choices.get(version), [deviceSubType]: version });
  }
  return choices;
}

export function canInstallOn({
  eligibility,
  installation_status: status,
}: ComputeResource): boolean {
  return eligibility === 'ELIGIBLE' && (status === 'NOT_INSTALLED' || status === 'ERROR');
}

export const kitListMachine = createResource({
  id: 'sensor-kits',
  description: 'The published sensor kits.',
  load: ({ api }, _: undefined, signal) => api.call(listKits, { query: {}, signal }),
});

export const installTargetsMachine = createResource({
  id: 'install-targets',
  description: 'The ticked machines, so that the user sees how many can be given a sensor.',
  load: ({ api }, filters: SearchFilters, signal) =>
    api.call(searchComputeResources, { body: { ...filters, rows: MAX_REACHABLE_ROWS }, signal }),
});

export interface InstallValues {
  resourceIds: string[];
  /** By kit type. */
  versions?: Record<string, string>;
}

export const installMachine = createForm<InstallValues, unknown>({
  id: 'sensor-install',
  description: 'Installs sensors on discovered machines. Each refusal has a code of its own.',
  validate: ({ versions }) => ({ versions: versions ? undefined : { kind: 'required' } }),
  submit({ api }, { resourceIds, versions = {} }) {
    const request = {
      compute_resources: resourceIds.map((id) => ({ compute_resource_id: id })),
      sensor_types: Object.entries(versions).map(([type, version]) => ({ type, version })),
    };
    const body = new FormData();
    body.set('action_type', 'INSTALL');
    body.set('install_request', JSON.stringify(request));
    return api.call(installSensors, { body });
  },
  topics: () => REQUEST_TOPICS,
});

export interface InvitationValues {
  email: string;
  firstName: string;
  lastName: string;
  os: 'WINDOWS' | 'MAC';
}

export const inviteMachine = createForm<InvitationValues, ResponseOf<typeof inviteOwners>>({
  id: 'owner-invitation',
  description: 'Gives a new owner a pending device and an activation code.',
  validate: ({ email, firstName, lastName }) => ({
    email: z.email().safeParse(email.trim()).success ? undefined : { kind: 'mismatch' },
    firstName: checkText(firstName, MAX_NAME_LENGTH),
    lastName: checkText(lastName, MAX_NAME_LENGTH),
  }),
  submit: ({ api }, owner) =>
    api.call(inviteOwners, { body: { owners: [{ ...owner, email: owner.email.trim() }] } }),
  topics: () => ['devices'],
});
