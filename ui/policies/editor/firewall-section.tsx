import { Button } from '@fluentui/react-components';
import { lazy, type ReactElement } from 'react';
import { firewallAccess } from '../../../api/policies/access';
import { exportFirewall, type FirewallGroup } from '../../../api/policies/firewall';
import { updatePolicy } from '../../../api/policies/policies';
import { configsIn, withConfig, type FirewallConfig } from '../../../machines/policies/draft';
import { isRemoval } from '../../../machines/policies/draft-changes';
import { firewallExport } from '../../../machines/policies/rapid-configs.machine';
import { useCan } from '../../kit/access';
import { DialogButton } from '../../kit/dialog-button';
import { Eyebrow, Mono, Muted, Paragraph, Stack } from '../../kit/layout';
import { Notice } from '../../kit/notice';
import { RowsTable } from '../../kit/simple-table';
import { useInstantChange } from '../../kit/use-instant-change';
import { describeConfig, describeEnd, describeFirewallAction } from './config-words';
import { Setting } from './controls';
import { FirewallEditor } from './firewall-editor';
import { editorMessages } from './messages';
import { DraftSection, type SectionMode } from './section';
import { useDraft } from './use-draft';

const FirewallCopyDialog = lazy(() => import('./firewall-copy-dialog'));

const { firewall: words } = editorMessages;

export function FirewallSection(): ReactElement[] {
  const { original, working } = useDraft();
  const [saved] = configsIn(original, 'host_based_firewall');
  const groups = saved?.parameters.rule_groups ?? [];
  return configsIn(working, 'host_based_firewall').map((config) => (
    <DraftSection
      key={config.id}
      section="firewall"
      summary={describeConfig(config)}
      requires={firewallAccess}
      isOpenAtFirst
      actions={groups.length > 0 && <Tools policyId={original.id} groups={groups} />}
    >
      {(mode) => <Firewall {...mode} config={config} isBeingRemoved={isRemoval(saved, config)} />}
    </DraftSection>
  ));
}

function Tools({ policyId, groups }: { policyId: number; groups: FirewallGroup[] }): ReactElement {
  const { make } = useInstantChange();
  const look = { size: 'small', appearance: 'subtle' } as const;
  return (
    <>
      {useCan(exportFirewall.access) && (
        <Button
          {...look}
          onClick={() => make(firewallExport(policyId), { failure: words.exportFailed })}
        >
          {words.export}
        </Button>
      )}
      <DialogButton
        {...look}
        requires={firewallAccess}
        dialog={(close) => <FirewallCopyDialog policyId={policyId} groups={groups} close={close} />}
      >
        {words.copy}
      </DialogButton>
    </>
  );
}

function Firewall({
  config,
  isBeingRemoved,
  ...mode
}: SectionMode & { config: FirewallConfig; isBeingRemoved: boolean }): ReactElement {
  const { working, edit, state } = useDraft();
  const { isEditing } = mode;
  const { enable_host_based_firewall: isOn, default_rule, rule_groups } = config.parameters;
  const change = (changes: Partial<FirewallConfig['parameters']>): void =>
    edit(withConfig(working, { ...config, parameters: { ...config.parameters, ...changes } }));
  const isLockedOut = useCan(updatePolicy.access) && !state.context.mayChangeFirewall;
  return (
    <>
      {isLockedOut && <Notice tone="info">{words.mayNotChange}</Notice>}
      <Paragraph>{words.hint}</Paragraph>
      <Setting
        name="enable_host_based_firewall"
        value={isOn}
        isEditing={isEditing}
        change={(enable_host_based_firewall) => change({ enable_host_based_firewall })}
      />
      <Setting
        name="default_rule"
        value={default_rule.action}
        choices={['ALLOW', 'BLOCK'] as const}
        isEditing={isEditing}
        change={(action) => change({ default_rule: { ...default_rule, action } })}
      />
      {isBeingRemoved && <Notice tone="warning">{words.removal}</Notice>}
      {isEditing ? (
        <FirewallEditor
          {...mode}
          groups={rule_groups}
          change={(groups) => change({ rule_groups: groups })}
        />
      ) : (
        rule_groups.map((group) => <Group key={group.ruleset_id} group={group} />)
      )}
    </>
  );
}

function Group({ group }: { group: FirewallGroup }): ReactElement {
  const { labels } = words;
  return (
    <Stack $gap={4}>
      <Eyebrow>{group.name}</Eyebrow>
      <Muted>{group.description}</Muted>
      <RowsTable
        rows={group.rules}
        keyOf={({ rule_access_check_guid }) => rule_access_check_guid}
        empty={editorMessages.summaries.rules(0)}
        columns={{
          [labels.name]: ({ name }) => name,
          [labels.action]: describeFirewallAction,
          [labels.direction]: ({ direction, protocol }) =>
            `${words.directions[direction]} ${protocol}`,
          [labels.application_path]: ({ application_path }) => (
            <Mono>{describeEnd(application_path, '*')}</Mono>
          ),
          [words.local]: (rule) => (
            <Mono>{describeEnd(rule.local_ip_address, rule.local_port_ranges)}</Mono>
          ),
          [words.remote]: (rule) => (
            <Mono>{describeEnd(rule.remote_ip_address, rule.remote_port_ranges)}</Mono>
          ),
        }}
      />
    </Stack>
  );
}
