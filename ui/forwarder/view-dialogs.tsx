import type { ReactElement } from 'react';
import type { Forwarder } from '../../api/forwarder/configs';
import { bucketField, healthMachine } from '../../machines/forwarder/forwarders.machine';
import { Details } from '../kit/details';
import { formatDateTime, formatNumber } from '../kit/format';
import { InfoDialog } from '../kit/info-dialog';
import { Mono } from '../kit/layout';
import { FailureNotice, Notice } from '../kit/notice';
import { RowsTable } from '../kit/simple-table';
import { LoadingState } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported } from '../kit/values';
import { forwarderMessages as words, reworded } from './messages';

const { labels } = words;

interface DialogProps {
  forwarder: Forwarder;
  close: () => void;
}

export function placeOf(forwarder: Forwarder): string {
  return [forwarder[bucketField(forwarder)], forwarder.s3_prefix].filter(Boolean).join('/');
}

export function ViewDialog({ forwarder, close }: DialogProps): ReactElement {
  const { name, type, destination, current_version, filters, delivery } = forwarder;
  const last = delivery.last_delivery_time;
  return (
    <InfoDialog title={name} close={close}>
      <Details
        title={words.settings}
        details={[
          { label: labels.type, value: words.types[type] },
          { label: labels.version, value: current_version },
          {
            label: labels.destination,
            value: forwarder.is_local ? words.local : words.destinations[destination],
          },
          { label: labels[bucketField(forwarder)], value: placeOf(forwarder), isCode: true },
          { label: labels.delivered, value: formatNumber(delivery.lines_delivered) },
          { label: labels.last, value: last ? formatDateTime(last) : undefined },
        ]}
      />
      {type !== 'alert' && (
        <RowsTable
          rows={filters}
          keyOf={({ id }) => id}
          empty={words.filters.none}
          columns={{
            [labels.name]: (filter) => <Reported value={filter.name} />,
            [labels.action]: ({ action, enabled }) =>
              words.actions[action] + (enabled ? '' : ` (${words.filters.off})`),
            [labels.query]: ({ query }) => <Mono>{query}</Mono>,
          }}
        />
      )}
    </InfoDialog>
  );
}

export function HealthDialog({ forwarder, close }: DialogProps): ReactElement {
  const { data, failure: refusal } = useResource(healthMachine, forwarder.id);
  const failure = reworded(refusal, forwarder[bucketField(forwarder)] ?? '');
  return (
    <InfoDialog title={words.health.title} close={close}>
      {failure && <FailureNotice failure={failure} />}
      {data && <Notice tone="success">{words.health.passed(data.key)}</Notice>}
      {!failure && !data && <LoadingState />}
    </InfoDialog>
  );
}
