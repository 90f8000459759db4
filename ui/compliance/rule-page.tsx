import { Desktop24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useParams } from 'wouter';
import { exportRuleVerdicts, type RuleVerdict } from '../../api/compliance/results';
import { ruleMachine } from '../../machines/compliance/details.machine';
import { resultExport, ruleVerdictsMachine } from '../../machines/compliance/lists.machine';
import { rulePage, setPage } from '../../machines/compliance/pages';
import { linkTo } from '../../machines/kit/search-page';
import type { TableSpec } from '../kit/columns';
import { ExportButton } from '../kit/export-button';
import { FilterSelect } from '../kit/filter-select';
import { Paragraph } from '../kit/layout';
import { Page } from '../kit/page';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { EmptyState } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { useRowLinks, useSearch } from '../kit/use-search';
import { Reported } from '../kit/values';
import { FIELD_WORDS, Verdict } from './cells';
import { complianceMessages as words } from './messages';

const { labels } = words;

const table: TableSpec<RuleVerdict> = {
  id: 'compliance-verdicts',
  label: words.tabs.devices,
  idOf: ({ id }) => String(id),
  columns: [
    {
      id: 'device_name',
      label: labels.device,
      width: 180,
      isPrimary: true,
      cell: ({ device_name }) => <Reported value={device_name} />,
    },
    {
      id: 'compliance_result',
      label: labels.result,
      width: 110,
      cell: ({ compliance_result }) => <Verdict passed={compliance_result} />,
    },
    {
      id: 'message',
      label: labels.finding,
      width: 240,
      grows: true,
      cell: ({ message }) => <Reported value={message} />,
    },
    { id: 'os_version', label: labels.system, width: 210, cell: ({ os_version }) => os_version },
  ],
};

export default function RulePage(): ReactElement {
  const { id, ruleId } = useParams<{ id: string; ruleId: string }>();
  return <RuleDevices key={`${id}/${ruleId}`} set_id={id} rule_id={ruleId} />;
}

function RuleDevices(params: { set_id: string; rule_id: string }): ReactElement {
  const searchPage = rulePage(params.set_id, params.rule_id);
  const search = useSearch(ruleVerdictsMachine, searchPage);
  const { data: rule } = useResource(ruleMachine, params);
  const { page, definition } = search;
  const send = useRowLinks(search.send, (id) =>
    linkTo(setPage(params.set_id, 'devices').path, { query: `device_id:${id}` }, id),
  );
  return (
    <Page
      parent={{ title: words.tabs.results, path: setPage(params.set_id).path }}
      title={rule?.rule_name ?? labels.rule}
    >
      {rule && <Paragraph>{`${rule.description} ${rule.remediation.steps}`}</Paragraph>}
      <SearchLayout {...search} queryBar={words.devices.query} fieldWords={FIELD_WORDS}>
        <Results
          {...search}
          send={send}
          spec={table}
          describeTotal={words.devices.total}
          tools={
            <>
              <FilterSelect
                label={labels.result}
                field="compliance_result"
                choices={words.verdicts}
                any={words.any.result}
                definition={definition}
                send={send}
              />
              <ExportButton
                total={page?.num_found ?? 0}
                start={resultExport(exportRuleVerdicts, searchPage, definition)}
              />
              {search.tools}
            </>
          }
          empty={<EmptyState icon={<Desktop24Regular />} {...words.devices.empty} />}
        />
      </SearchLayout>
    </Page>
  );
}
