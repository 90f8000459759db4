import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { firewallAccess } from '../../../api/policies/access';
import { devicesLink } from '../../../machines/inventory/links';
import type { Notification } from '../../../machines/kit/services';
import { configsIn, RULE_SECTIONS } from '../../../machines/policies/draft';
import { POLICIES_PATH, type PolicyTab } from '../../../machines/policies/links';
import { policyEditMachine, type PolicyNews } from '../../../machines/policies/policy-edit.machine';
import { useCan } from '../../kit/access';
import { LinkButton } from '../../kit/buttons';
import { describeCause } from '../../kit/failures';
import { Stack } from '../../kit/layout';
import { Page } from '../../kit/page';
import { FailureState, LoadingState } from '../../kit/states';
import { Tabs } from '../../kit/tabs';
import { useFlow } from '../../kit/use-flow';
import { StatusBadge } from '../../kit/values';
import { adminMessages } from '../admin-messages';
import { PolicyRuleGroups } from '../rule-groups/policy-rule-groups';
import { ConfigSection } from './config-section';
import { DraftBar } from './draft-bar';
import { FirewallSection } from './firewall-section';
import { editorMessages as words } from './messages';
import { RulesSection } from './rules-section';
import { SettingsTab } from './settings-tab';
import { EditContext, useDraft } from './use-draft';

const parent = { title: adminMessages.title, path: POLICIES_PATH };

function describe(news: PolicyNews): Notification {
  if (news.kind === 'saved') return { message: words.draft.saved, isError: false };
  return { message: words.uploads.rolledBack(describeCause(news.failure)), isError: true };
}

export default function PolicyPage(): ReactElement {
  const { id: policyId = '' } = useParams();
  const mayChangeFirewall = useCan(firewallAccess);
  const flow = useFlow(policyEditMachine, { policyId, mayChangeFirewall, describe });
  const isLoaded = useSelector(flow, ({ context }) => context.copies !== undefined);
  const failure = useSelector(flow, (state) =>
    state.matches({ draft: 'unavailable' }) ? state.context.failure : undefined,
  );
  if (isLoaded) {
    return (
      <EditContext value={flow}>
        <LoadedPolicy />
      </EditContext>
    );
  }
  return (
    <Page title={failure ? words.loadFailed : words.title} parent={parent}>
      {failure ? (
        <FailureState failure={failure} retry={() => flow.send({ type: 'load.retried' })} />
      ) : (
        <LoadingState />
      )}
    </Page>
  );
}

function isTab(name: string | null): name is PolicyTab {
  return name !== null && Object.hasOwn(words.tabs, name);
}

function LoadedPolicy(): ReactElement {
  const { original } = useDraft();
  const [params, setParams] = useSearchParams();
  const named = params.get('tab');
  const tab = isTab(named) ? named : 'settings';
  return (
    <Page
      title={original.name}
      parent={parent}
      subtitle={words.rank(original.position)}
      badges={
        original.is_system && <StatusBadge tone="quiet">{adminMessages.isDefault}</StatusBadge>
      }
      actions={
        <LinkButton to={devicesLink({ query: `policy_id:${original.id}` })}>
          {words.devices}
        </LinkButton>
      }
    >
      <Tabs
        labels={words.tabs}
        chosen={tab}
        choose={(chosen) => setParams({ tab: chosen }, { replace: true })}
      />
      <Stack role="tabpanel" aria-label={words.tabs[tab]} $gap={8} style={{ flex: 'none' }}>
        <TabContent key={tab} tab={tab} />
      </Stack>
      <DraftBar />
    </Page>
  );
}

function TabContent({ tab }: { tab: PolicyTab }): ReactElement {
  const { working } = useDraft();
  const { summaries } = words;
  switch (tab) {
    case 'settings':
      return <SettingsTab />;
    case 'prevention': {
      const core = configsIn(working, 'core_prevention');
      const blocking = core.filter(
        ({ parameters }) => parameters.WindowsAssignmentMode === 'BLOCK',
      );
      return (
        <>
          <ConfigSection
            category="core_prevention"
            summary={summaries.corePrevention(blocking.length, core.length)}
          />
          {RULE_SECTIONS.map((section) => (
            <RulesSection key={section} section={section} />
          ))}
        </>
      );
    }
    case 'firewall':
      return <FirewallSection />;
    case 'rapid-configs':
      return (
        <>
          <ConfigSection category="data_collection" summary={summaries.dataCollection} />
          <ConfigSection category="bypass" summary={summaries.exclusions} />
        </>
      );
    case 'rule-groups':
      return <PolicyRuleGroups policyId={working.id} />;
  }
}
