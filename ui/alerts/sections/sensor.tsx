// What the sensor's own rules add: behaviours, signatures, and the rule as the policy has it now.
import type { ReactElement, ReactNode } from 'react';
import type { Alert } from '../../../api/alerts/alerts';
import { summariseFirewallHits } from '../../../api/alerts/firewall-hits';
import { getFirewallConfigs } from '../../../api/policies/rule-configs';
import {
  corePreventionMachine,
  firewallHitsMachine,
  firewallRulesMachine,
} from '../../../machines/alerts/alert-details.machine';
import { alertsWith } from '../../../machines/alerts/alerts-page';
import { useCan } from '../../kit/access';
import { Details } from '../../kit/details';
import { enumToWords, formatNumber } from '../../kit/format';
import { Paragraph } from '../../kit/layout';
import { Loaded } from '../../kit/states';
import { useResource, type Resource } from '../../kit/use-resource';
import { Time } from '../../kit/values';
import { alertMessages } from '../messages';
import { panelMessages } from '../panel-messages';
import { inWords, type SectionProps } from './section';

const { sections, modes, firewallActions, directions } = panelMessages;
const labels = { ...alertMessages.labels, ...panelMessages.labels };

export function BehaviourSection({ alert, refine }: SectionProps): ReactElement {
  return (
    <Details
      title={alert.type === 'CB_ANALYTICS' ? sections.analytics : sections.signature}
      refine={refine}
      details={[
        { label: labels.name, value: alert.threat_name, field: 'threat_name' },
        { label: labels.ruleId, value: alert.tms_rule_id, field: 'tms_rule_id', isCode: true },
        { label: labels.behaviours, value: alert.ttps?.map(enumToWords).join(', ') },
        { label: labels.rule, value: alert.rule_config_name, field: 'rule_config_name' },
        { label: labels.runState, value: inWords(alert.run_state) },
      ]}
    />
  );
}

/** An imported alert names another tenant's policy, so ours says nothing about it. */
function useOwnPolicyId({ data_origin, device_policy_id }: Alert): number | undefined {
  return useCan(getFirewallConfigs.access) && data_origin !== 'IMPORTED'
    ? device_policy_id
    : undefined;
}

/** The policy may have been deleted since. That is no failure, so a 404 shows nothing. */
function Lookup<Data>({
  resource,
  children,
}: {
  resource: Resource<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  return resource.failure?.status === 404 ? null : <Loaded resource={resource}>{children}</Loaded>;
}

export function CorePreventionSection({ alert }: SectionProps): ReactNode {
  const policyId = useOwnPolicyId(alert);
  return (
    policyId !== undefined &&
    alert.rule_config_id && <CorePrevention policyId={policyId} configId={alert.rule_config_id} />
  );
}

function CorePrevention({
  policyId,
  configId,
}: {
  policyId: number;
  configId: string;
}): ReactElement {
  return (
    <Lookup resource={useResource(corePreventionMachine, { policy_id: policyId })}>
      {({ results }) => {
        const config = results.find(({ id }) => id === configId);
        if (!config) return null;
        return (
          <Details
            title={sections.corePrevention}
            details={[
              { label: labels.mode, value: modes[config.parameters.WindowsAssignmentMode] },
            ]}
          >
            <Paragraph>{config.description}</Paragraph>
          </Details>
        );
      }}
    </Lookup>
  );
}

export function FirewallSection({ alert }: SectionProps): ReactNode {
  const policyId = useOwnPolicyId(alert);
  const canCount = useCan(summariseFirewallHits.access);
  if (!alert.rule_id) return null;
  return (
    <>
      {policyId !== undefined && <FirewallRule policyId={policyId} ruleId={alert.rule_id} />}
      {canCount && <FirewallHits ruleId={alert.rule_id} />}
    </>
  );
}

function FirewallRule({ policyId, ruleId }: { policyId: number; ruleId: string }): ReactElement {
  return (
    <Lookup resource={useResource(firewallRulesMachine, { policy_id: policyId })}>
      {({ results }) => {
        const rule = results
          .flatMap(({ parameters }) => parameters.rule_groups)
          .flatMap(({ name, rules }) => rules.map((each) => ({ ...each, group: name })))
          .find(({ rule_access_check_guid }) => rule_access_check_guid === ruleId);
        if (!rule) return null;
        const action = firewallActions[rule.action];
        return (
          <Details
            title={sections.firewallRule}
            details={[
              { label: labels.name, value: rule.name },
              { label: labels.group, value: rule.group },
              {
                label: labels.action,
                value: rule.test_mode ? panelMessages.testMode(action) : action,
              },
              { label: labels.direction, value: directions[rule.direction] },
              {
                label: labels.remote,
                value: `${rule.protocol} ${rule.remote_ip_address}:${rule.remote_port_ranges}`,
                isCode: true,
              },
            ]}
          />
        );
      }}
    </Lookup>
  );
}

function FirewallHits({ ruleId }: { ruleId: string }): ReactElement {
  return (
    <Loaded resource={useResource(firewallHitsMachine, ruleId)}>
      {({ results: [hits] }) =>
        hits && (
          <Details
            title={sections.firewallHits}
            details={[
              {
                label: labels.hits,
                value: panelMessages.spread(hits.hit_count, hits.device_count),
                link: alertsWith({ rule_id: [ruleId] }),
              },
              {
                label: labels.lastHit,
                value: hits.last_hit_timestamp,
                shown: <Time value={hits.last_hit_timestamp} />,
              },
              {
                label: labels.topAddresses,
                value: hits.remote_addresses
                  .map(({ address, hit_count }) => `${address} (${formatNumber(hit_count)})`)
                  .join(', '),
              },
            ]}
          />
        )
      }
    </Loaded>
  );
}
