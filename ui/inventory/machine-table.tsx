import type { ReactElement } from 'react';
import type { ComputeResource } from '../../api/inventory/compute-resources';
import type { Section } from '../../machines/inventory/sections';
import type { TableSpec } from '../kit/columns';
import { enumToWords } from '../kit/format';
import { StatusBadge, Time } from '../kit/values';
import { inventoryMessages } from './messages';
import { placeColumns, textColumn } from './place-columns';

const { labels, notEnabled: words, install, tabs, deploymentTypes } = inventoryMessages;
const text = textColumn<ComputeResource>;

const TONES = { NOT_INSTALLED: 'quiet', PENDING: 'busy', SUCCESS: 'good', ERROR: 'bad' } as const;

export function InstallStatus({
  machine: { installation_status: status },
}: {
  machine: ComputeResource;
}): ReactElement {
  return <StatusBadge tone={TONES[status]}>{words.statuses[status]}</StatusBadge>;
}

/** Why its last installation failed, or why there can be none. */
export function describeTrouble({
  installation_status_code: code,
  eligibility_code,
}: ComputeResource): string {
  if (code) return install.errors.get(code) ?? install.otherError;
  return eligibility_code.map((flaw) => words.flaws[flaw]).join(' ');
}

export function machineTable(section: Section): TableSpec<ComputeResource> {
  return {
    id: `not-enabled-${section}`,
    label: tabs.notEnabled,
    idOf: ({ id }) => id,
    columns: [
      { ...text('name', labels.name, 136), isPrimary: true, grows: true },
      {
        id: 'installation_status',
        label: labels.installation,
        width: 116,
        cell: (machine) => (
          <span title={describeTrouble(machine)}>
            <InstallStatus machine={machine} />
          </span>
        ),
      },
      {
        id: 'eligibility',
        label: labels.eligibility,
        width: 108,
        cell: ({ eligibility }) => enumToWords(eligibility),
      },
      {
        id: 'instance_state',
        label: labels.power,
        width: 84,
        cell: ({ instance_state }) => enumToWords(instance_state),
      },
      { ...text('os_description', labels.os, 170), grows: true },
      {
        id: 'deployment_type',
        label: labels.type,
        width: 120,
        isHiddenAtFirst: section === 'workloads' ? undefined : true,
        cell: ({ deployment_type }) => deploymentTypes[deployment_type],
      },
      ...placeColumns(section),
      text('ip_address', labels.internalIp, 120, true),
      {
        id: 'created_at',
        label: labels.discovered,
        width: 190,
        isHiddenAtFirst: true,
        cell: ({ created_at }) => <Time value={created_at} />,
      },
    ],
  };
}
