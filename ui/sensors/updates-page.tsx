import { ProgressBar } from '@fluentui/react-components';
import { ArrowSync24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { UpdateJob } from '../../api/sensors/update-jobs';
import { updateJobLink } from '../../machines/inventory/links';
import { updateStatusPage } from '../../machines/inventory/sections';
import { updateJobSearchMachine } from '../../machines/sensors/update-jobs.machine';
import { inventoryMessages } from '../inventory/messages';
import { SectionPage, useSection } from '../inventory/section-page';
import type { TableSpec } from '../kit/columns';
import { describeActor } from '../kit/describe-actor';
import { formatNumber } from '../kit/format';
import { Row } from '../kit/layout';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { EmptyState } from '../kit/states';
import { useRowLinks, useSearch } from '../kit/use-search';
import { Time } from '../kit/values';
import { sensorMessages } from './messages';
import { UpdateStatus } from './update-status';

const { updates: words, inbox } = sensorMessages;

const table: TableSpec<UpdateJob> = {
  id: 'sensor-updates',
  label: inventoryMessages.tabs.updates,
  idOf: ({ id }) => String(id),
  columns: [
    {
      id: 'name',
      label: words.name,
      width: 200,
      isPrimary: true,
      grows: true,
      cell: ({ name }) => name,
    },
    { id: 'status', label: inbox.status, width: 110, cell: (job) => <UpdateStatus job={job} /> },
    {
      id: 'version',
      label: words.version,
      width: 84,
      isUnsorted: true,
      cell: ({ sensor_version }) => [...new Set(Object.values(sensor_version))].join(', '),
    },
    {
      id: 'num_completed',
      label: words.progress,
      width: 170,
      cell: (job) => (
        <Row>
          <ProgressBar
            aria-hidden
            style={{ width: 56, flex: 'none' }}
            value={job.num_completed}
            max={job.num_total}
          />
          {words.done(job)}
        </Row>
      ),
    },
    {
      id: 'num_failed',
      label: words.failed,
      width: 72,
      cell: ({ num_failed }) => formatNumber(num_failed),
    },
    {
      id: 'num_waiting',
      label: words.waiting,
      width: 80,
      cell: ({ num_waiting }) => formatNumber(num_waiting),
    },
    {
      id: 'created_by',
      label: words.startedBy,
      width: 140,
      cell: ({ created_by }) => describeActor(created_by),
    },
    {
      id: 'create_time',
      label: words.started,
      width: 190,
      cell: ({ create_time }) => <Time value={create_time} />,
    },
  ],
};

export default function UpdatesPage(): ReactElement {
  const { section = 'endpoints', flags } = useSection();
  const search = useSearch(updateJobSearchMachine, updateStatusPage(section, flags));
  const send = useRowLinks(search.send, updateJobLink);
  return (
    <SectionPage>
      <SearchLayout {...search} queryBar={words.query}>
        <Results
          {...search}
          send={send}
          spec={table}
          describeTotal={words.total}
          empty={<EmptyState icon={<ArrowSync24Regular />} {...words.empty} />}
        />
      </SearchLayout>
    </SectionPage>
  );
}
