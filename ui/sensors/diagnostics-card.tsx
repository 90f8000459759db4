import type { ReactElement } from 'react';
import type { DeviceView } from '../../api/inventory/devices';
import type { Requirement } from '../../api/kit/access';
import { exportApplianceLogs, resetSensor } from '../../api/sensors/diagnostics';
import type { Change } from '../../machines/kit/confirm.machine';
import {
  applianceLogExport,
  logsRequest,
  monitoringRequest,
  resetRequest,
} from '../../machines/sensors/requests';
import { sensorLogsMachine } from '../../machines/sensors/sensor-files.machine';
import { Card } from '../kit/card';
import { ConfirmButton } from '../kit/dialog-button';
import { Row, TextLink } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Time } from '../kit/values';
import { sensorMessages } from './messages';

const { diagnostics: words } = sensorMessages;

export function DiagnosticsCard({ device }: { device: DeviceView }): ReactElement {
  const { id, name, performance_monitoring: isMonitored, appliance_uuid, appliance_name } = device;
  return (
    <Card title={words.title} hint={words.hint}>
      <Row $wrap>
        <Diagnostic wording={words.logs} subject={name} change={logsRequest(id)} />
        <Diagnostic
          wording={isMonitored ? words.stopMonitoring : words.startMonitoring}
          subject={name}
          change={monitoringRequest(id, !isMonitored)}
        />
        <Diagnostic wording={words.reset} subject={name} change={resetRequest(id)} />
        {appliance_uuid && (
          <Diagnostic
            wording={words.appliance}
            subject={appliance_name ?? appliance_uuid}
            change={applianceLogExport(appliance_uuid)}
            requires={exportApplianceLogs.access}
          />
        )}
      </Row>
      <Loaded resource={useResource(sensorLogsMachine, { device_id: id })}>
        {({ files }) => (
          <RowsTable
            rows={files}
            keyOf={({ path }) => path}
            empty={words.noLogs}
            columns={{
              [words.file]: (file) => (
                <TextLink as="a" href={file.path} download>
                  {file.name}
                </TextLink>
              ),
              [words.received]: ({ create_time }) => <Time value={create_time} />,
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}

interface DiagnosticProps {
  wording: { button: string; effect: (subject: string) => string; success?: string };
  subject: string;
  change: Change;
  requires?: Requirement;
}

function Diagnostic({
  wording,
  subject,
  change,
  requires = resetSensor.access,
}: DiagnosticProps): ReactElement {
  const { button, effect, success = sensorMessages.requested } = wording;
  return (
    <ConfirmButton
      requires={requires}
      question={() => ({
        title: button,
        confirmLabel: button,
        change,
        success,
        children: effect(subject),
      })}
    >
      {button}
    </ConfirmButton>
  );
}
