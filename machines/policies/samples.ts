import { avSettings } from '../../api/policies/av-settings';
import type { Policy } from '../../api/policies/policies';
import type { RuleTerms } from '../../api/policies/rules';
import type { FirewallConfig } from './draft';

export const sampleRule: RuleTerms = {
  application: { type: 'NAME_PATH', value: 'mshta.exe' },
  operation: 'RUN',
  action: 'DENY',
};

export const sampleFirewall: FirewallConfig = {
  id: 'firewall',
  name: 'Host Based Firewall',
  description: '',
  inherited_from: 'psc:region',
  category: 'host_based_firewall',
  parameters: {
    enable_host_based_firewall: false,
    default_rule: {
      action: 'ALLOW',
      default_rule_access_check_guid: '',
      default_rule_inbound_event_check_guid: '',
      default_rule_outbound_event_check_guid: '',
    },
    rule_groups: [],
    rulesets: [],
  },
};

export const samplePolicy: Policy = {
  id: 2,
  org_key: 'EXAMPLE1',
  name: 'Servers',
  description: '',
  priority_level: 'HIGH',
  position: 1,
  is_system: false,
  version: 2,
  update_time: 0,
  auto_deregister_inactive_vdi_interval_ms: 0,
  auto_deregister_inactive_vm_workloads_interval_ms: 0,
  auto_delete_known_bad_hashes_delay: 0,
  managed_detection_response_permissions: { policy_modification: false, quarantine: true },
  sensor_settings: [{ name: 'LOGGING_LEVEL', value: 'NORMAL' }],
  av_settings: avSettings.parse({}),
  directory_action_rules: [],
  rules: [{ ...sampleRule, id: 1, required: false }],
  rule_configs: [sampleFirewall],
  rule_group_ids: [],
  reporting_actions: [],
};
