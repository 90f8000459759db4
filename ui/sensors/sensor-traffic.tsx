import { Button, Spinner } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { trafficMachine } from '../../machines/sensors/traffic.machine';
import { Muted, Row } from '../kit/layout';
import { useFlow } from '../kit/use-flow';
import { sensorMessages } from './messages';

const { traffic: words } = sensorMessages;

/** Reloads a page's lists while sensors answer, and says that they are doing so. */
export function SensorTraffic(): ReactElement {
  const traffic = useFlow(trafficMachine, {});
  const count = useSelector(traffic, (state) =>
    state.matches('following') ? state.context.count : 0,
  );
  const isOverdue = useSelector(traffic, (state) => state.matches('overdue'));
  return (
    <Row role="status">
      {count > 0 && (
        <>
          <Spinner size="extra-tiny" aria-hidden />
          <Muted>{words.underWay(count)}</Muted>
        </>
      )}
      {isOverdue && (
        <Button
          size="small"
          appearance="subtle"
          onClick={() => traffic.send({ type: 'traffic.rechecked' })}
        >
          {words.overdue}
        </Button>
      )}
    </Row>
  );
}
