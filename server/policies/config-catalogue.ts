// The rapid configs that every policy has. Clients know them by id.
import { notFound } from '../../api/kit/errors';
import type {
  ConfigCategory,
  ConfigParameter,
  ConfigPresentation,
} from '../../api/policies/rule-configs';

export interface ConfigDefinition {
  id: string;
  name: string;
  description: string;
  category: ConfigCategory;
  /** The one parameter of a data collection config. */
  switchName?: 'enable_auth_events' | 'enable_network_data_collection';
}

export const CONFIGS = {
  scripting: {
    id: '1f8a5e4b-34f2-4d31-9f8f-87c56facaec8',
    name: 'Advanced Scripting Prevention',
    description: 'Scripts that hide what they do, or run straight from memory.',
    category: 'core_prevention',
  },
  credentials: {
    id: 'ac67fa14-f6be-4df9-93f2-6de0dbd96061',
    name: 'Credential Theft',
    description: 'Reading passwords and hashes out of other processes or the registry.',
    category: 'core_prevention',
  },
  intelligence: {
    id: 'c4ed61b3-d5aa-41a9-814f-0f277451532b',
    name: 'Carbon Black Threat Intel',
    description: 'The behaviour of known campaigns and tools.',
    category: 'core_prevention',
  },
  escalation: {
    id: '88b19232-7ebb-48ef-a198-2a75a282de5d',
    name: 'Privilege Escalation',
    description: 'Gaining rights that the user was not given.',
    category: 'core_prevention',
  },
  evasion: {
    id: '97a03cc2-5796-4864-b16d-790d06bea20d',
    name: 'Defense Evasion',
    description: 'Turning off or blinding the tools that would notice an intruder.',
    category: 'core_prevention',
  },
  persistence: {
    id: '8a16234c-9848-473a-a803-f0f0ffaf5f29',
    name: 'Persistence',
    description: 'Arranging to run again after a restart.',
    category: 'core_prevention',
  },
  logons: {
    id: '91c919da-fb90-4e63-9eac-506255b0a0d0',
    name: 'Authentication Events',
    description: 'Reports logons and logoffs. Simulated sensors report none after the sample’s.',
    category: 'data_collection',
    switchName: 'enable_auth_events',
  },
  network: {
    id: 'cc075469-8d1e-4056-84b6-0e6f437c4010',
    name: 'XDR',
    description:
      'Inspects traffic, for the domain of each connection and for intrusion signatures.',
    category: 'data_collection',
    switchName: 'enable_network_data_collection',
  },
  firewall: {
    id: 'df181779-f623-415d-879e-91c40246535d',
    name: 'Host Based Firewall',
    description: 'Rules for the connections that a device makes and accepts.',
    category: 'host_based_firewall',
  },
  unreported: {
    id: '1664f2e6-645f-4d6e-98ec-0c80485cbe0f',
    name: 'Event Reporting Exclusions',
    description: 'Processes that are still judged, and reported only when a rule matches them.',
    category: 'bypass',
  },
  unwatched: {
    id: '1c03d653-eca4-4adc-81a1-04b17b6cbffc',
    name: 'Event Reporting and Sensor Operation Exclusions',
    description: 'Processes that are neither judged nor reported, unless they are banned.',
    category: 'bypass',
  },
} as const satisfies Record<string, ConfigDefinition>;

export const CONFIG_DEFINITIONS: ConfigDefinition[] = Object.values(CONFIGS);

export function findConfig(id: string): ConfigDefinition | undefined {
  return CONFIG_DEFINITIONS.find((definition) => definition.id === id.toLowerCase());
}

export function requireConfig(id: string): ConfigDefinition {
  const definition = findConfig(id);
  if (!definition) throw notFound(`Rule config ${id}`);
  return definition;
}

export function requireCategory(category: string): ConfigDefinition[] {
  const definitions = CONFIG_DEFINITIONS.filter((definition) => definition.category === category);
  if (definitions.length === 0) throw notFound(`The category ${category}`);
  return definitions;
}

const PRESENTED_CATEGORIES = {
  core_prevention: 'core-prevention',
  host_based_firewall: 'hbfw',
  data_collection: 'data_collection',
  bypass: 'bypass',
} as const;

export function describeConfig(definition: ConfigDefinition): ConfigPresentation {
  const { id, name, description, category } = definition;
  const presentation = { category: PRESENTED_CATEGORIES[category] };
  return { id, name, description, presentation, parameters: parametersOf(definition) };
}

export function parametersOf({ category, switchName }: ConfigDefinition): ConfigParameter[] {
  const parameter = (
    name: string,
    description: string,
    usual: ConfigParameter['default'],
    validation: ConfigParameter['validations'][number],
  ): ConfigParameter => ({
    name,
    description,
    default: usual,
    recommended: usual,
    validations: [validation],
  });
  switch (category) {
    case 'core_prevention':
      return [
        parameter('WindowsAssignmentMode', 'Whether to stop it or only to alert.', 'BLOCK', {
          type: 'enum',
          values: ['REPORT', 'BLOCK'],
        }),
      ];
    case 'data_collection':
      return [
        parameter(switchName ?? '', 'Whether sensors collect this.', true, { type: 'boolean' }),
      ];
    case 'host_based_firewall':
      return [
        parameter('enable_host_based_firewall', 'Whether it is on.', false, { type: 'boolean' }),
        parameter(
          'default_rule',
          'For what no rule matches.',
          { action: 'ALLOW' },
          { type: 'object' },
        ),
        parameter('rule_groups', 'The rules, in order.', [], { type: 'array' }),
      ];
    case 'bypass':
      return [];
  }
}
