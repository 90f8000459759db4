import { Badge } from '@fluentui/react-components';
import { History24Regular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Difference } from '../../api/live-query/results';
import type { Run } from '../../api/live-query/runs';
import { differenceMachine, earlierRunsMachine } from '../../machines/live-query/reference.machine';
import { DeviceLink } from '../inventory/device-link';
import { Card } from '../kit/card';
import { ChoiceField } from '../kit/choice-field';
import { formatDateTime } from '../kit/format';
import { Muted, Paragraph } from '../kit/layout';
import { SimpleTable } from '../kit/simple-table';
import { EmptyState, Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported } from '../kit/values';
import { queryMessages } from './messages';

const { changes: words, labels, run: runWords } = queryMessages;

const MAX_SHOWN = 500;

const Wide = styled.div`
  overflow-x: auto;
`;

export function ChangesTab({ run: { id, sql, create_time, columns } }: { run: Run }): ReactElement {
  const [chosenId, choose] = useState<string>();
  return (
    <Loaded resource={useResource(earlierRunsMachine, { id, sql, create_time })}>
      {({ results }) => {
        const olderId = chosenId ?? results[0]?.id;
        if (!olderId)
          return (
            <EmptyState icon={<History24Regular />} title={words.none} detail={words.noneDetail} />
          );
        const choices = results.map((older) => ({
          value: older.id,
          label: formatDateTime(older.create_time),
        }));
        return (
          <Card
            title={runWords.tabs.changes}
            actions={
              <ChoiceField
                label={words.against}
                choices={choices}
                value={olderId}
                choose={choose}
              />
            }
          >
            <Comparison
              key={olderId}
              runs={{ newer_run_id: id, older_run_id: olderId }}
              columns={columns}
            />
          </Card>
        );
      }}
    </Loaded>
  );
}

function Comparison({
  runs,
  columns,
}: {
  runs: { newer_run_id: string; older_run_id: string };
  columns: string[];
}): ReactElement {
  return (
    <Loaded resource={useResource(differenceMachine, runs)}>
      {({ results: [difference] }) =>
        difference && <ChangeList {...difference} columns={columns} />
      }
    </Loaded>
  );
}

function ChangeList({
  diff_results: devices,
  columns,
  ...difference
}: Difference & { columns: string[] }): ReactElement {
  const silent = new Set([
    ...difference.newer_run_not_responded_devices,
    ...difference.older_run_not_responded_devices,
  ]);
  const changes = devices.flatMap((device) =>
    (device.changes ?? []).map((change) => ({ ...change, device })),
  );
  const added = changes.filter(({ action }) => action === 'added').length;
  return (
    <>
      <Paragraph>
        {changes.length > 0
          ? words.summary(added, changes.length - added, devices.length)
          : words.same}{' '}
        {silent.size > 0 && words.silent(silent.size)}
      </Paragraph>
      {changes.length > 0 && (
        <Wide>
          <SimpleTable>
            <thead>
              <tr>
                {[words.change, labels.device, ...columns].map((heading, index) => (
                  <th key={index}>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {changes.slice(0, MAX_SHOWN).map(({ action, device, fields }, index) => (
                <tr key={index}>
                  <td>
                    <Badge appearance="tint" color={action === 'added' ? 'brand' : 'informative'}>
                      {words.actions[action]}
                    </Badge>
                  </td>
                  <td>
                    <DeviceLink id={device.device_id} name={device.device_name} />
                  </td>
                  {fields.map(({ key, value }) => (
                    <td key={key}>
                      <Reported value={value?.toString()} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </SimpleTable>
        </Wide>
      )}
      {changes.length > MAX_SHOWN && <Muted>{words.cut(MAX_SHOWN)}</Muted>}
    </>
  );
}
