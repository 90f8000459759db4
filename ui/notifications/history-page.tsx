import { Alert24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { SentNotification } from '../../api/notifications/rules';
import { alertLink } from '../../machines/alerts/alerts-page';
import { historySearchMachine } from '../../machines/notifications/rules.machine';
import type { TableSpec } from '../kit/columns';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { EmptyState } from '../kit/states';
import { useRowLinks, useSearch } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { notificationMessages } from './messages';
import { NotificationsFrame } from './notifications-frame';
import { SentStatus } from './sent-status';

const { history: words, labels, channels, tabs } = notificationMessages;

const table: TableSpec<SentNotification> = {
  id: 'notification-history',
  label: tabs.history,
  idOf: ({ id }) => id,
  columns: [
    {
      id: 'alert_reason',
      label: labels.alert,
      width: 220,
      isPrimary: true,
      grows: true,
      cell: ({ alert_reason }) => <Reported value={alert_reason} />,
    },
    {
      id: 'rule_name',
      label: labels.rule,
      width: 150,
      cell: ({ rule_name }) => <Reported value={rule_name} />,
    },
    { id: 'channel', label: labels.channel, width: 110, cell: ({ channel }) => channels[channel] },
    {
      id: 'recipient',
      label: labels.recipient,
      width: 190,
      cell: ({ recipient }) => <Reported value={recipient} />,
    },
    { id: 'status', label: labels.status, width: 150, cell: (sent) => <SentStatus {...sent} /> },
    {
      id: 'create_time',
      label: labels.time,
      width: 196,
      cell: ({ create_time }) => <Time value={create_time} />,
    },
  ],
};

export default function HistoryPage(): ReactElement {
  const search = useSearch(historySearchMachine);
  const alertOf = (rowId: string): string =>
    alertLink(search.page?.results.find(({ id }) => id === rowId)?.alert_id ?? '');
  return (
    <NotificationsFrame>
      <SearchLayout {...search} queryBar={words.search}>
        <Results
          {...search}
          send={useRowLinks(search.send, alertOf)}
          spec={table}
          describeTotal={words.total}
          empty={<EmptyState icon={<Alert24Regular />} title={words.none} />}
        />
      </SearchLayout>
    </NotificationsFrame>
  );
}
