import { Add20Regular, TaskListLtr24Regular } from '@fluentui/react-icons';
import { lazy, type ReactElement } from 'react';
import { createRuleGroup, type RuleGroup } from '../../../api/policies/rule-groups';
import { ruleGroupLink } from '../../../machines/policies/links';
import { ruleGroupSearchMachine } from '../../../machines/policies/rule-groups.machine';
import type { TableSpec } from '../../kit/columns';
import { DialogButton } from '../../kit/dialog-button';
import { formatNumber } from '../../kit/format';
import { Results } from '../../kit/results';
import { SearchLayout } from '../../kit/search-layout';
import { EmptyState } from '../../kit/states';
import { useRowLinks, useSearch } from '../../kit/use-search';
import { Reported, Time } from '../../kit/values';
import { PolicyFrame } from '../policy-frame';
import { ruleGroupMessages as words } from './messages';

const GroupDialog = lazy(() => import('./group-dialog'));

const { labels } = words;

const table: TableSpec<RuleGroup> = {
  id: 'rule-groups',
  label: words.title,
  idOf: ({ id }) => String(id),
  columns: [
    { id: 'name', label: labels.name, width: 200, isPrimary: true, cell: ({ name }) => name },
    {
      id: 'description',
      label: labels.description,
      width: 200,
      grows: true,
      cell: ({ description }) => <Reported value={description} />,
    },
    {
      id: 'rule_config_category',
      label: labels.category,
      width: 120,
      cell: (group) => words.categories[group.rule_config_category],
    },
    {
      id: 'rule_count',
      label: labels.rules,
      width: 80,
      cell: ({ rules }) => formatNumber(rules.length),
    },
    {
      id: 'policy_count',
      label: labels.policies,
      width: 120,
      cell: ({ is_global, policy_count }) =>
        is_global ? words.global : formatNumber(policy_count),
    },
    {
      id: 'updated_at',
      label: labels.updated,
      width: 190,
      cell: ({ updated_at }) => <Time value={updated_at} />,
    },
  ],
};

export default function RuleGroupsPage(): ReactElement {
  const search = useSearch(ruleGroupSearchMachine);
  const send = useRowLinks(search.send, ruleGroupLink);
  return (
    <PolicyFrame
      actions={
        <DialogButton
          requires={createRuleGroup.access}
          appearance="primary"
          icon={<Add20Regular />}
          dialog={(close) => <GroupDialog close={close} />}
        >
          {words.create}
        </DialogButton>
      }
    >
      <SearchLayout {...search} queryBar={words.query}>
        <Results
          {...search}
          send={send}
          spec={table}
          describeTotal={words.total}
          empty={<EmptyState icon={<TaskListLtr24Regular />} {...words.empty} />}
        />
      </SearchLayout>
    </PolicyFrame>
  );
}
