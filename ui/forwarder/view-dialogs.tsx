import type { ReactElement } from 'react';
import {
  deleteFilter,
  saveFilters,
  type Forwarder,
  type ForwarderFilter,
} from '../../api/forwarder/configs';
import {
  bucketField,
  filterDeletion,
  filtersMachine,
  filterSwitch,
  forwarderMachine,
  healthMachine,
} from '../../machines/forwarder/forwarders.machine';
import { ChangeSwitch } from '../kit/change-switch';
import { Details } from '../kit/details';
import { ConfirmButton } from '../kit/dialog-button';
import { formatDateTime, formatNumber } from '../kit/format';
import { InfoDialog } from '../kit/info-dialog';
import { Mono, Paragraph, Row, Stack } from '../kit/layout';
import { FailureNotice, Notice } from '../kit/notice';
import { RowsTable } from '../kit/simple-table';
import { Loaded, LoadingState } from '../kit/states';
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

export function ViewDialog({ forwarder: { id, name, type }, close }: DialogProps): ReactElement {
  return (
    <InfoDialog title={name} close={close}>
      <Loaded resource={useResource(forwarderMachine, id)}>
        {(forwarder) => <Settings forwarder={forwarder} />}
      </Loaded>
      {type !== 'alert' && <Filters forwarderId={id} />}
    </InfoDialog>
  );
}

function Settings({ forwarder }: Pick<DialogProps, 'forwarder'>): ReactElement {
  const { type, destination, current_version, delivery } = forwarder;
  const last = delivery.last_delivery_time;
  return (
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
  );
}

function Filters({ forwarderId }: { forwarderId: string }): ReactElement {
  return (
    <Loaded resource={useResource(filtersMachine, forwarderId)}>
      {(filters) => (
        <RowsTable
          rows={filters}
          keyOf={({ id }) => id}
          empty={words.filters.none}
          columns={{
            [words.filters.title]: ({ name, query }) => (
              <Stack $gap={0} style={{ overflowWrap: 'anywhere' }}>
                <Reported value={name} />
                <Mono>{query}</Mono>
              </Stack>
            ),
            [labels.action]: ({ action }) => words.actions[action],
            [labels.enabled]: (filter) => (
              <FilterControls forwarderId={forwarderId} filter={filter} />
            ),
          }}
        />
      )}
    </Loaded>
  );
}

function FilterControls({
  forwarderId,
  filter,
}: {
  forwarderId: string;
  filter: ForwarderFilter;
}): ReactElement {
  return (
    <Row>
      <ChangeSwitch
        hidesLabel
        label={words.enable(filter.name)}
        isOn={filter.enabled}
        requires={saveFilters.access}
        change={(isOn) => filterSwitch(forwarderId, filter, isOn)}
      />
      <ConfirmButton
        requires={deleteFilter.access}
        size="small"
        question={() => ({
          title: words.removeTitle(filter.name),
          confirmLabel: words.removeConfirm,
          change: filterDeletion(forwarderId, filter.id),
          success: words.filters.deleted,
          children: <Paragraph>{words.filters.hint}</Paragraph>,
        })}
      >
        {words.remove}
      </ConfirmButton>
    </Row>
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
