import type { Placement } from '../../api/inventory/devices';
import type { Section } from '../../machines/inventory/sections';
import type { Column } from '../kit/columns';
import { Reported } from '../kit/values';
import { inventoryMessages } from './messages';

const { labels, accountLabels } = inventoryMessages;

type TextField<Row> = {
  [Name in keyof Row]-?: Row[Name] extends string | null | undefined ? Name : never;
}[keyof Row] &
  string;

export function textColumn<Row>(
  id: TextField<Row>,
  label: string,
  width: number,
  isHiddenAtFirst?: true,
): Column<Row> {
  return {
    id,
    label,
    width,
    isHiddenAtFirst,
    cell: (row) => <Reported value={(row[id] as string | null) ?? undefined} />,
  };
}

/** Where a section's machines run, with a sensor or without. */
export function placeColumns(section: Section): Column<Partial<Placement>>[] {
  const column = textColumn<Partial<Placement>>;
  if (section === 'endpoints') return [];
  if (section === 'workloads' || section === 'vdis') {
    return [
      column('cluster_name', labels.cluster, 130),
      column('vcenter_name', labels.vcenter, 130, true),
      column('esx_host_name', labels.host, 200, true),
    ];
  }
  return [
    column('cloud_provider_account_id', accountLabels[section], 130),
    column('region', labels.region, 112, true),
    column('cloud_provider_resource_id', labels.instance, 190, true),
    column('instance_type', labels.size, 140, true),
    column('virtual_private_cloud_id', labels.network, 130, true),
    ...(section === 'aws'
      ? [column('auto_scaling_group_name', labels.scalingGroup, 140, true)]
      : []),
  ];
}
