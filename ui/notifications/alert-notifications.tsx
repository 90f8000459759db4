import type { ReactElement } from 'react';
import { alertNotificationsMachine } from '../../machines/notifications/rules.machine';
import { Eyebrow, Stack } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported } from '../kit/values';
import { notificationMessages as words } from './messages';
import { SentStatus } from './sent-status';

export default function AlertNotifications({ alertId }: { alertId: string }): ReactElement {
  return (
    <Stack $gap={6}>
      <Eyebrow>{words.title}</Eyebrow>
      <Loaded resource={useResource(alertNotificationsMachine, alertId)}>
        {({ results }) => (
          <RowsTable
            rows={results}
            keyOf={({ id }) => id}
            empty={words.history.nobody}
            columns={{
              [words.labels.rule]: ({ rule_name }) => <Reported value={rule_name} />,
              [words.labels.recipient]: ({ recipient }) => <Reported value={recipient} />,
              [words.labels.status]: (sent) => <SentStatus {...sent} />,
            }}
          />
        )}
      </Loaded>
    </Stack>
  );
}
