// The groups of fields that only some types of alert have.
import { z } from 'zod';

const text = z.string().optional();
const texts = z.array(z.string()).optional();
const number = z.int().optional();

/** Every type but CONTAINER_RUNTIME. */
export const deviceFields = {
  device_id: number,
  device_name: text,
  device_os: text,
  device_os_version: text,
  device_policy: text,
  device_policy_id: number,
  device_username: text,
  device_target_value: text,
  device_location: text,
  device_internal_ip: text,
  device_external_ip: text,
  device_uem_id: text,
};

/** Every type but CONTAINER_RUNTIME and DEVICE_CONTROL. */
export const processFields = {
  process_guid: text,
  process_pid: number,
  process_name: text,
  process_cmdline: text,
  process_username: text,
  process_sha256: text,
  process_md5: text,
  process_reputation: text,
  process_effective_reputation: text,
  process_issuer: texts,
  process_publisher: texts,
  parent_guid: text,
  parent_pid: number,
  parent_name: text,
  parent_cmdline: text,
  parent_username: text,
  parent_sha256: text,
  parent_md5: text,
  parent_reputation: text,
  parent_effective_reputation: text,
  childproc_guid: text,
  childproc_name: text,
  childproc_cmdline: text,
  childproc_username: text,
  childproc_sha256: text,
  childproc_md5: text,
  childproc_effective_reputation: text,
  blocked_name: text,
  blocked_sha256: text,
  blocked_md5: text,
  blocked_effective_reputation: text,
};

export const networkFields = {
  netconn_protocol: text,
  netconn_remote_domain: text,
  netconn_remote_ip: text,
  netconn_remote_ipv4: text,
  netconn_remote_port: number,
  netconn_local_ip: text,
  netconn_local_ipv4: text,
  netconn_local_port: number,
};

/** The sensor's rule, for CB_ANALYTICS, HOST_BASED_FIREWALL and INTRUSION_DETECTION_SYSTEM. */
export const ruleFields = {
  rule_id: text,
  rule_category_id: text,
  rule_config_id: text,
  rule_config_name: text,
  rule_config_type: text,
  rule_config_category: text,
  tms_rule_id: text,
  threat_name: text,
  ttps: texts,
  attack_tactic: text,
  attack_tactic_name: text,
  attack_technique: text,
  attack_technique_name: text,
};

export const watchlistFields = {
  watchlists: z.array(z.object({ id: z.string(), name: z.string() })).optional(),
  report_id: text,
  report_name: text,
  report_description: text,
  report_link: text,
  report_author: text,
  report_tags: texts,
  ioc_id: text,
  ioc_field: text,
  ioc_hit: text,
  ml_classification_final_verdict: text,
  ml_classification_global_prevalence: text,
  ml_classification_org_prevalence: text,
};

export const usbFields = {
  vendor_id: text,
  vendor_name: text,
  product_id: text,
  product_name: text,
  serial_number: text,
  external_device_friendly_name: text,
};

export const containerFields = {
  k8s_cluster: text,
  k8s_namespace: text,
  k8s_kind: text,
  k8s_workload_name: text,
  k8s_pod_name: text,
  k8s_policy: text,
  k8s_policy_id: text,
  k8s_rule: text,
  k8s_rule_id: text,
  container_name: text,
  container_image_name: text,
  connection_type: text,
  egress_group_id: text,
  egress_group_name: text,
  ip_reputation: number,
  remote_is_private: z.boolean().optional(),
};

const managedChange = z.object({
  change_timestamp: z.string(),
  changed_by: text,
  changed_by_type: text,
});

export const managedWorkflow = managedChange.extend({
  status: z.string(),
  is_assigned: z.boolean(),
  assigned_to: text,
  /** The suppression rule that closed it. */
  changed_by_rule_id: text,
});

export const managedDetermination = managedChange.extend({
  value: z.string(),
  sub_determination: text,
});

/** A provider's own work on the alert, apart from the customer's. */
export const managedFields = {
  alert_origin: text,
  threat_hunt_id: text,
  threat_hunt_name: text,
  mdr_workflow: managedWorkflow.optional(),
  mdr_determination: managedDetermination.optional(),
};
