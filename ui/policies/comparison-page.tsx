import { Switch } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import type { Policy } from '../../api/policies/policies';
import { coerceSetting } from '../../api/policies/sensor-settings';
import type { Scalar } from '../../machines/policies/draft-changes';
import { wholePoliciesMachine } from '../../machines/policies/policy-list.machine';
import { Card } from '../kit/card';
import { formatNumber } from '../kit/format';
import { Paragraph } from '../kit/layout';
import { SimpleTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported } from '../kit/values';
import { adminMessages } from './admin-messages';
import { describeConfig, describeValue, nameOf } from './editor/config-words';
import { PolicyFrame } from './policy-frame';
import { PolicyLink } from './policy-link';

const { comparison: words } = adminMessages;

const FIELDS = [
  'priority_level',
  'auto_delete_known_bad_hashes_delay',
  'auto_deregister_inactive_vdi_interval_ms',
  'auto_deregister_inactive_vm_workloads_interval_ms',
] as const;

/** A policy's settings in words, each under its label. */
function settingsOf(policy: Policy): Map<string, string> {
  const values: [string, Scalar][] = [
    ...FIELDS.map((name): [string, Scalar] => [name, policy[name]]),
    ...policy.sensor_settings.map((setting): [string, Scalar] => [
      setting.name,
      coerceSetting(setting),
    ]),
  ];
  return new Map([
    ...values.map(([name, value]) => [nameOf(name), describeValue(name, value)] as const),
    ...Object.entries(policy.managed_detection_response_permissions).map(
      ([name, value]) => [words.ofProvider(nameOf(name)), describeValue(name, value)] as const,
    ),
    ...policy.rule_configs.map((config) => [config.name, describeConfig(config)] as const),
    [words.rules, formatNumber(policy.rules.length)],
    [words.ruleGroups, formatNumber(policy.rule_group_ids.length)],
  ]);
}

export default function ComparisonPage(): ReactElement {
  const [onlyDifferences, setOnlyDifferences] = useState(true);
  const toggle = (
    <Switch
      label={words.onlyDifferences}
      checked={onlyDifferences}
      onChange={(_, { checked }) => setOnlyDifferences(checked)}
    />
  );
  return (
    <PolicyFrame>
      <Card title={words.title} hint={words.hint} actions={toggle}>
        <Loaded resource={useResource(wholePoliciesMachine, undefined)}>
          {({ policies }) => (
            <Comparison
              policies={policies}
              onlyDifferences={onlyDifferences && policies.length > 1}
            />
          )}
        </Loaded>
      </Card>
    </PolicyFrame>
  );
}

function Comparison({
  policies,
  onlyDifferences,
}: {
  policies: Policy[];
  onlyDifferences: boolean;
}): ReactElement {
  const settings = policies.map(settingsOf);
  const rows = [...new Set(settings.flatMap((one) => [...one.keys()]))]
    .map((label) => ({ label, values: settings.map((one) => one.get(label)) }))
    .filter(({ values }) => !onlyDifferences || new Set(values).size > 1);
  if (rows.length === 0) return <Paragraph>{words.same}</Paragraph>;

  return (
    <div style={{ overflowX: 'auto' }}>
      <SimpleTable>
        <thead>
          <tr>
            <th scope="col">{words.setting}</th>
            {policies.map((policy) => (
              <th key={policy.id} scope="col">
                <PolicyLink {...policy} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, values }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {policies.map(({ id }, index) => (
                <td key={id}>
                  <Reported value={values[index]} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </SimpleTable>
    </div>
  );
}
