import type { ConfigPresentation, RuleConfig } from '../../api/policies/rule-configs';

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

/** The recommended value of a config's switch, if it has another. */
export function adviceOn(
  config: RuleConfig,
  described: readonly ConfigPresentation[],
): ConfigSwitch['value'] | undefined {
  const choice = switchOf(config);
  const parameters = described.find(({ id }) => id === config.id)?.parameters;
  const recommended = parameters?.find(({ name }) => name === choice?.name)?.recommended;
  return choice?.values.find((value) => value === recommended && value !== choice.value);
}
