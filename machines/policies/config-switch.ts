import type { RuleConfig } from '../../api/policies/rule-configs';

export interface ConfigSwitch {
  name: string;
  value: string | boolean;
  values: (string | boolean)[];
}

/** The one choice that sums up a core prevention or data collection config. */
export function switchOf(config: RuleConfig): ConfigSwitch | undefined {
  if (config.category === 'core_prevention') {
    const value = config.parameters.WindowsAssignmentMode;
    return { name: 'WindowsAssignmentMode', value, values: ['BLOCK', 'REPORT'] };
  }
  if (config.category !== 'data_collection') return undefined;
  const [name = '', value = false] = Object.entries(config.parameters)[0] ?? [];
  return { name, value, values: [true, false] };
}

export function switched<Config extends RuleConfig>(
  config: Config,
  name: string,
  value: string | boolean,
): Config {
  return { ...config, parameters: { ...config.parameters, [name]: value } };
}
