import type { ReactElement } from 'react';
import type { DeviceView, Placement } from '../../api/inventory/devices';
import type { Refinement } from '../../machines/kit/search-definition';
import { Details, type Detail } from '../kit/details';
import { enumToWords } from '../kit/format';
import { Time } from '../kit/values';
import { PolicyLink } from '../policies/policy-link';
import { SensorVersion } from './device-status';
import { inventoryMessages } from './messages';

const { labels, deploymentTypes, device: words } = inventoryMessages;

function detail(
  label: string,
  value: string | number | null | undefined,
  more?: Partial<Detail>,
): Detail {
  return { label, value: value ?? undefined, ...more };
}

function moment(label: string, time: string | null): Detail {
  return detail(label, time, { shown: time && <Time value={time} /> });
}

function worded(label: string, value: string | null, field?: string): Detail {
  return detail(label, value, { shown: value && enumToWords(value), field });
}

export function placeDetails(place: Partial<Placement>): Detail[] {
  return [
    detail(labels.vcenter, place.vcenter_name, { field: 'vcenter_name' }),
    detail(labels.cluster, place.cluster_name, { field: 'cluster_name' }),
    detail(labels.host, place.esx_host_name, { field: 'esx_host_name' }),
    detail(labels.appliance, place.appliance_name),
    detail(labels.account, place.cloud_provider_account_id, { field: 'cloud_provider_account_id' }),
    detail(labels.instance, place.cloud_provider_resource_id, { isCode: true }),
    detail(labels.size, place.instance_type, { field: 'instance_type' }),
    detail(labels.region, place.region, { field: 'region' }),
    detail(labels.network, place.virtual_private_cloud_id, { field: 'virtual_private_cloud_id' }),
    detail(labels.scalingGroup, place.auto_scaling_group_name, {
      field: 'auto_scaling_group_name',
    }),
    detail(
      labels.tags,
      place.cloud_provider_tags?.map((tag) => tag.replace('##', ': ')).join(', '),
    ),
  ];
}

interface DeviceDetailsProps {
  device: DeviceView;
  refine?: (refinement: Refinement) => void;
}

export function DeviceDetails({ device, refine }: DeviceDetailsProps): ReactElement {
  const isSimulated = device.data_origin === 'SIMULATED';
  const identity = [
    detail(labels.id, device.id),
    detail(labels.type, deploymentTypes[device.deployment_type]),
    detail(labels.os, device.os_version ?? enumToWords(device.os)),
    detail(labels.kernel, device.linux_kernel_version),
    detail(labels.user, device.login_user_name),
    detail(labels.email, device.email),
    detail(labels.directory, device.ad_distinguished_name),
    moment(labels.lastContact, device.last_contact_time),
  ];
  const sensor = [
    detail(labels.sensor, device.sensor_version, {
      field: 'sensor_version',
      shown: <SensorVersion device={device} />,
    }),
    detail(labels.policy, device.policy_name, {
      field: 'policy_name',
      shown: <PolicyLink id={device.policy_id} name={device.policy_name} />,
    }),
    worded(labels.priority, device.target_priority, 'target_priority'),
    worded(labels.scan, device.scan_status),
    detail(labels.activationCode, device.activation_code, { isCode: true }),
    moment(labels.registered, device.status === 'PENDING' ? null : device.registered_time),
    moment(labels.deregistered, device.deregistered_time),
    moment(labels.lastReset, device.last_reset_time),
  ];
  const network = [
    detail(labels.internalIp, device.last_internal_ip_address, { isCode: true }),
    detail(labels.externalIp, device.last_external_ip_address, {
      isCode: true,
      field: 'last_external_ip_address',
    }),
    detail(labels.mac, device.mac_address?.replace(/..(?!$)/g, '$&:'), { isCode: true }),
    worded(labels.location, device.last_location),
  ];
  return (
    <>
      <Details title={words.groups.identity} details={identity} refine={refine} />
      {isSimulated && <Details title={words.groups.sensor} details={sensor} refine={refine} />}
      <Details title={words.groups.network} details={network} refine={refine} />
      <Details title={words.groups.placement} details={placeDetails(device)} refine={refine} />
    </>
  );
}
