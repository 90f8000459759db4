import { Select } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { firewallAccess } from '../../api/policies/access';
import type { PolicySummary } from '../../api/policies/policies';
import {
  setConfigs,
  type ConfigPresentation,
  type RuleConfig,
} from '../../api/policies/rule-configs';
import { switchOf } from '../../machines/policies/config-switch';
import {
  configCatalogueMachine,
  configChange,
  configReset,
  configUsageMachine,
} from '../../machines/policies/rapid-configs.machine';
import { useMayChange } from '../kit/access';
import { Card } from '../kit/card';
import { ChoiceField } from '../kit/choice-field';
import { ConfirmButton } from '../kit/dialog-button';
import { Muted, Row } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useInstantChange } from '../kit/use-instant-change';
import { useResource } from '../kit/use-resource';
import { adminMessages } from './admin-messages';
import { describeConfig, describeValue } from './editor/config-words';
import { PolicyFrame } from './policy-frame';
import { PolicyLink } from './policy-link';
import { policyMessages } from './messages';

const { rapid: words } = adminMessages;

const TABS = {
  'core-prevention': 'prevention',
  hbfw: 'firewall',
  data_collection: 'rapid-configs',
  bypass: 'rapid-configs',
} as const;

export default function RapidConfigsPage(): ReactElement {
  const [params, setParams] = useSearchParams();
  return (
    <PolicyFrame>
      <Loaded resource={useResource(configCatalogueMachine, undefined)}>
        {({ configs }) => {
          const chosen = configs.find(({ id }) => id === params.get('config')) ?? configs[0];
          return (
            <>
              <Row>
                <ChoiceField
                  label={words.config}
                  choices={configs.map(({ id, name }) => ({ value: id, label: name }))}
                  value={chosen?.id ?? ''}
                  choose={(config) => setParams({ config }, { replace: true })}
                />
              </Row>
              {chosen && <Usage key={chosen.id} config={chosen} />}
            </>
          );
        }}
      </Loaded>
    </PolicyFrame>
  );
}

function Usage({ config }: { config: ConfigPresentation }): ReactElement {
  return (
    <Card title={words.byPolicy} hint={config.description}>
      <Loaded resource={useResource(configUsageMachine, config.id)}>
        {({ policies }) => (
          <RowsTable
            rows={policies.flatMap(({ rapid_config: own, ...policy }) =>
              own ? [{ policy, own }] : [],
            )}
            keyOf={({ policy }) => policy.id}
            columns={{
              [policyMessages.policy]: ({ policy }) => (
                <PolicyLink {...policy} tab={TABS[config.presentation.category]} />
              ),
              [adminMessages.labels.devices]: ({ policy }) =>
                adminMessages.deviceCount(policy.num_devices),
              [words.setting]: (row) => <Setting {...row} />,
              [words.origin]: (row) => <Origin {...row} />,
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}

interface RowProps {
  policy: PolicySummary;
  own: RuleConfig;
}

function Setting({ policy, own }: RowProps): ReactElement {
  const { make } = useInstantChange();
  const choice = switchOf(own);
  const mayChange = useMayChange(setConfigs.access);
  if (!choice || !mayChange) return <>{describeConfig(own)}</>;
  const { name, value, values } = choice;
  return (
    <Select
      size="small"
      style={{ width: 160 }}
      aria-label={words.settingIn(policy.name)}
      value={values.indexOf(value)}
      onChange={({ target }) =>
        make(configChange(policy.id, own, { [name]: values[target.selectedIndex] }), {
          failure: words.failed,
        })
      }
    >
      {values.map((each, index) => (
        <option key={String(each)} value={index}>
          {describeValue(name, each)}
        </option>
      ))}
    </Select>
  );
}

function Origin({ policy, own }: RowProps): ReactElement {
  if (own.inherited_from) return <Muted>{words.inherited}</Muted>;
  return (
    <Row>
      {words.own}
      <ConfirmButton
        size="small"
        appearance="subtle"
        requires={own.category === 'host_based_firewall' ? firewallAccess : setConfigs.access}
        question={() => ({
          title: words.resetTitle(own.name, policy.name),
          confirmLabel: words.reset,
          change: configReset(policy.id, own),
          success: words.resetDone,
          children: words.resetEffect,
        })}
      >
        {words.reset}
      </ConfirmButton>
    </Row>
  );
}
