import type { Catalogue, Fields } from '../query/fields';

/** What an asset group's criteria can test. None of it changes by the mere passing of time. */
export const ATTRIBUTE_FIELDS = {
  name: { type: 'text', free: true },
  os: { type: 'keyword', free: true },
  os_version: { type: 'text', free: true },
  deployment_type: { type: 'keyword' },
  sensor_version: { type: 'keyword' },
  last_internal_ip_address: { type: 'ip', free: true },
  last_external_ip_address: { type: 'ip', free: true },
  ad_domain: { type: 'text' },
  ad_org_unit: { type: 'text' },
  ad_distinguished_name: { type: 'text' },
  virtual_machine: { type: 'boolean' },
  quarantined: { type: 'boolean' },
  cluster_name: { type: 'keyword', free: true },
  cloud_provider_account_id: { type: 'keyword', free: true },
  cloud_provider_tags: { type: 'keyword', many: true },
} as const satisfies Fields;

export type AttributeName = keyof typeof ATTRIBUTE_FIELDS;

/** `name.equals` tests the whole value, where `name` tests its words. */
export const WHOLE_VALUE = '.equals';

const wholeValueFields: Fields = Object.fromEntries(
  Object.keys(ATTRIBUTE_FIELDS).map((name) => [name + WHOLE_VALUE, { type: 'keyword' }]),
);

export const attributeCatalogue: Catalogue = {
  fields: { ...ATTRIBUTE_FIELDS, ...wholeValueFields },
};

/** It includes the attributes, so a group's criteria also run as a device search. */
export const deviceCatalogue: Catalogue = {
  fields: {
    ...attributeCatalogue.fields,
    id: { type: 'integer' },
    /** The stored status, and ACTIVE, INACTIVE, QUARANTINE and SENSOR_OUTOFDATE where they hold. */
    status: { type: 'keyword', many: true },
    is_online: { type: 'boolean' },
    data_origin: { type: 'keyword' },
    policy_id: { type: 'integer' },
    policy_name: { type: 'text', free: true },
    policy_override: { type: 'boolean' },
    target_priority: { type: 'keyword' },
    asset_group_id: { type: 'keyword', many: true },
    asset_group_name: { type: 'text', many: true, free: true },
    ad_group_id: { type: 'integer' },
    login_user_name: { type: 'text', free: true },
    email: { type: 'text', free: true },
    mac_address: { type: 'keyword', free: true },
    last_contact_time: { type: 'time' },
    registered_time: { type: 'time' },
    /** Such as `windows:4.1.2`. */
    os_sensor_version: { type: 'keyword' },
    sensor_kit_type: { type: 'keyword' },
    scan_status: { type: 'keyword' },
    appliance_uuid: { type: 'keyword' },
    datacenter_name: { type: 'keyword' },
    esx_host_name: { type: 'keyword' },
    vcenter_name: { type: 'keyword' },
    vcenter_uuid: { type: 'keyword' },
    vcenter_host_url: { type: 'keyword' },
    vm_uuid: { type: 'keyword' },
    virtualization_provider: { type: 'keyword' },
    golden_device_id: { type: 'integer' },
    golden_device_status: { type: 'keyword' },
    base_device: { type: 'boolean' },
    cloud_provider_resource_id: { type: 'keyword', free: true },
    region: { type: 'keyword' },
    instance_type: { type: 'keyword' },
    auto_scaling_group_name: { type: 'keyword' },
    virtual_private_cloud_id: { type: 'keyword' },
  },
  aliases: {
    device_id: ['id'],
    asset_group: ['asset_group_name'],
    virtualMachine: ['virtual_machine'],
  },
};
