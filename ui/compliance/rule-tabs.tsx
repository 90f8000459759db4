import { Switch } from '@fluentui/react-components';
import { ClipboardTask24Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { exportRuleResults, type RuleResult } from '../../api/compliance/results';
import { switchRules, type Rule } from '../../api/compliance/rules';
import { sectionsMachine } from '../../machines/compliance/details.machine';
import {
  resultExport,
  ruleResultsMachine,
  ruleSearchMachine,
} from '../../machines/compliance/lists.machine';
import { rulePage, setPage } from '../../machines/compliance/pages';
import {
  isShownEnabled,
  ruleSwitchesMachine,
} from '../../machines/compliance/rule-switches.machine';
import { linkTo } from '../../machines/kit/search-page';
import type { ResultPage } from '../../machines/kit/search.machine';
import { useMayChange } from '../kit/access';
import type { Column } from '../kit/columns';
import { ExportButton } from '../kit/export-button';
import { FilterSelect } from '../kit/filter-select';
import { formatNumber } from '../kit/format';
import { TextLink } from '../kit/layout';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { SidePanel } from '../kit/side-panel';
import { EmptyState } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { useResource } from '../kit/use-resource';
import { useSearch, type Search } from '../kit/use-search';
import { FIELD_WORDS, RULE_COLUMNS } from './cells';
import { complianceMessages as words } from './messages';
import { RuleDetails } from './rule-details';

const { labels } = words;

export function ResultsTab({ setId }: { setId: string }): ReactElement {
  const searchPage = setPage(setId);
  const search = useSearch(ruleResultsMachine, searchPage);
  const count = (
    id: 'compliant_assets' | 'non_compliant_assets',
    result: 'true' | 'false',
  ): Column<RuleResult> => ({
    id,
    label: words.verdicts[result],
    width: 100,
    cell: (rule) => (
      <TextLink
        href={linkTo(rulePage(setId, rule.id).path, { criteria: { compliance_result: [result] } })}
      >
        {formatNumber(rule[id])}
      </TextLink>
    ),
  });
  return (
    <RuleList
      setId={setId}
      search={search}
      tableId="compliance-results"
      columns={[
        ...RULE_COLUMNS,
        count('non_compliant_assets', 'false'),
        count('compliant_assets', 'true'),
      ]}
      tools={
        <ExportButton
          total={search.page?.num_found ?? 0}
          start={resultExport(exportRuleResults, searchPage, search.definition)}
        />
      }
    />
  );
}

export function RulesTab({ setId }: { setId: string }): ReactElement {
  const search = useSearch(ruleSearchMachine, setPage(setId, 'rules'));
  const switches = useFlow(ruleSwitchesMachine, {
    set_id: setId,
    describeFailure: words.rules.notSwitched,
  });
  const context = useSelector(switches, (state) => state.context);
  const maySwitch = useMayChange(switchRules.access);
  useEffect(() => switches.send({ type: 'rows.loaded' }), [switches, search.page]);

  const enabled: Column<Rule> = {
    id: 'enabled',
    label: labels.enabled,
    width: 100,
    cell: (rule) => (
      <Switch
        aria-label={rule.rule_name}
        checked={isShownEnabled(context, rule)}
        disabled={!maySwitch}
        onChange={(_, { checked }) =>
          switches.send({ type: 'rule.switched', change: { rule_id: rule.id, enabled: checked } })
        }
      />
    ),
  };
  return (
    <RuleList
      setId={setId}
      search={search}
      tableId="compliance-rules"
      columns={[enabled, ...RULE_COLUMNS]}
    />
  );
}

interface RuleListProps<Row> {
  setId: string;
  search: Search<ResultPage & { results: Row[] }>;
  tableId: string;
  columns: Column<Row>[];
  tools?: ReactNode;
}

function RuleList<Row extends Rule>({
  setId,
  search,
  tableId,
  columns,
  tools,
}: RuleListProps<Row>): ReactElement {
  const { page, openId, definition, send } = search;
  const sections = useResource(sectionsMachine, setId).data ?? [];
  const choices = Object.fromEntries(
    sections.map(({ section_name }) => [section_name, section_name]),
  );
  return (
    <SearchLayout {...search} queryBar={words.rules.query} fieldWords={FIELD_WORDS}>
      <Results
        {...search}
        spec={{ id: tableId, label: words.tabs.rules, idOf: ({ id }) => id, columns }}
        describeTotal={words.rules.total}
        tools={
          <>
            <FilterSelect
              label={labels.section}
              field="section_name"
              choices={choices}
              any={words.any.section}
              definition={definition}
              send={send}
            />
            {tools}
            {search.tools}
          </>
        }
        empty={<EmptyState icon={<ClipboardTask24Regular />} {...words.rules.empty} />}
      />
      {openId && (
        <SidePanel
          label={labels.rule}
          ids={page?.results.map(({ id }) => id) ?? []}
          openId={openId}
          open={(id) => send({ type: 'row.opened', id })}
        >
          <RuleDetails key={openId} set_id={setId} rule_id={openId} />
        </SidePanel>
      )}
    </SearchLayout>
  );
}
