import { Spinner } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import { lazy, Suspense, type ReactElement } from 'react';
import { startRun } from '../../api/live-query/runs';
import { createQueryMachine } from '../../machines/live-query/create-query.machine';
import type { QueryValues } from '../../machines/live-query/query-values';
import { ChangeButton } from '../kit/buttons';
import { useFlow } from '../kit/use-flow';
import { queryMessages } from './messages';

const QueryDialog = lazy(() => import('./query-dialog'));

/** A button that opens the create panel: blank, or with the values of a run to repeat. */
export function CreateQuery({ values }: { values?: QueryValues }): ReactElement {
  const panel = useFlow(createQueryMachine, {});
  const form = useSelector(panel, ({ children }) => children.form);
  const isStarting = useSelector(panel, (state) => state.matches('starting'));
  return (
    <>
      {isStarting && <Spinner size="extra-tiny" label={queryMessages.starting} />}
      <ChangeButton
        requires={startRun.access}
        appearance="primary"
        disabled={isStarting}
        onClick={() => panel.send({ type: 'panel.opened', values })}
      >
        {values ? queryMessages.run.again : queryMessages.create}
      </ChangeButton>
      <Suspense>{form && <QueryDialog actor={form} />}</Suspense>
    </>
  );
}
