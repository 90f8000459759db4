import { Certificate24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Execution } from '../../api/entitlements/executions';
import { requestSearchMachine, tickedIn } from '../../machines/entitlements/lists.machine';
import { organisationLink } from '../../machines/support/pages';
import { entitlementMessages } from '../entitlements/messages';
import { RequestStatus } from '../entitlements/values';
import { CheckboxField } from '../kit/checkbox-field';
import { choicesOf } from '../kit/choice-field';
import type { TableSpec } from '../kit/columns';
import { Row } from '../kit/layout';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { EmptyState } from '../kit/states';
import { useRowLinks, useSearch } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { SupportFrame } from './support-frame';

const { requests: words, labels, operations, requestStatuses, products } = entitlementMessages;

const FILTERS = { operation: operations, status: requestStatuses };

const table: TableSpec<Execution> = {
  id: 'entitlement-requests',
  label: words.title,
  idOf: ({ org_key, id }) => `${org_key}/${id}`,
  columns: [
    {
      id: 'org_name',
      label: labels.organisation,
      width: 170,
      isPrimary: true,
      cell: ({ org_name }) => <Reported value={org_name} />,
    },
    {
      id: 'operation',
      label: labels.operation,
      width: 120,
      cell: ({ operation }) => operations[operation],
    },
    {
      id: 'product_id',
      label: labels.product,
      width: 160,
      cell: ({ product_id }) => products[product_id],
    },
    {
      id: 'status',
      label: labels.status,
      width: 110,
      cell: ({ status }) => <RequestStatus status={status} />,
    },
    {
      id: 'error_message',
      label: labels.outcome,
      width: 200,
      grows: true,
      isUnsorted: true,
      cell: ({ error_message }) => <Reported value={error_message ?? undefined} />,
    },
    {
      id: 'created_by',
      label: labels.by,
      width: 190,
      isHiddenAtFirst: true,
      cell: ({ created_by }) => <Reported value={created_by} />,
    },
    {
      id: 'create_time',
      label: labels.requested,
      width: 196,
      cell: ({ create_time }) => <Time value={create_time} />,
    },
  ],
};

export default function RequestsPage(): ReactElement {
  const search = useSearch(requestSearchMachine);
  const { definition, send } = search;
  const fields = ['operation', 'status'] as const;

  const filters = fields.map((field) => {
    const ticked = tickedIn(definition, field);
    const change = (wanted: string[]): void => {
      const [unticked] = ticked.filter((value) => !wanted.includes(value));
      const value = unticked ?? wanted.at(-1) ?? '';
      send({
        type: 'search.refined',
        refinement: { kind: unticked ? 'exclude' : 'remove', field, value },
      });
    };
    return (
      <CheckboxField
        key={field}
        label={labels[field]}
        choices={choicesOf<string>(FILTERS[field])}
        values={ticked}
        change={change}
      />
    );
  });
  const isUnanswerable = fields.some((field) => tickedIn(definition, field).length === 0);

  return (
    <SupportFrame>
      <SearchLayout
        {...search}
        // The tick boxes show these filters, so they need no chips.
        definition={{ ...definition, exclusions: {} }}
        queryBar={words.search}
        notices={<Row $gap={32}>{filters}</Row>}
      >
        <Results
          {...search}
          send={useRowLinks(send, (id) => organisationLink(id.replace(/\/.*/, ''), 'entitlements'))}
          spec={table}
          describeTotal={words.total}
          interruption={
            isUnanswerable ? (
              <EmptyState icon={<Certificate24Regular />} title={words.tickSome} />
            ) : undefined
          }
          empty={
            <EmptyState
              icon={<Certificate24Regular />}
              title={words.none}
              detail={words.noneDetail}
            />
          }
        />
      </SearchLayout>
    </SupportFrame>
  );
}
