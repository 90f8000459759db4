import type { ReactElement } from 'react';
import { usesLab } from '../../api/lab/access';
import { isSpent } from '../../api/lab/faults';
import { clearingFaults, faultListMachine, removingFault } from '../../machines/lab/faults.machine';
import { Card } from '../kit/card';
import { DialogButton } from '../kit/dialog-button';
import { Mono, Row } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { StatusBadge } from '../kit/values';
import { FaultDialog } from './fault-dialog';
import { LabButton } from './lab-button';
import { LabFrame } from './lab-frame';
import { faultMessages as words, labMessages } from './messages';

const { labels } = words;

export default function FaultsPage(): ReactElement {
  const faults = useResource(faultListMachine, undefined);
  const actions = (
    <>
      <LabButton change={clearingFaults} disabled={!faults.data?.results.length}>
        {words.clear}
      </LabButton>
      <DialogButton
        requires={usesLab}
        appearance="primary"
        dialog={(close) => <FaultDialog close={close} />}
      >
        {words.add}
      </DialogButton>
    </>
  );
  return (
    <LabFrame>
      <Card title={labMessages.tabs.faults} hint={words.hint} actions={actions}>
        <Loaded resource={faults}>
          {({ results }) => (
            <RowsTable
              rows={results}
              keyOf={({ id }) => id}
              empty={words.none}
              columns={{
                [labels.route]: ({ method, path }) => (
                  <Mono>{method === 'ANY' ? path : `${method} ${path}`}</Mono>
                ),
                [labels.callers]: ({ callers }) => words.callers[callers],
                [labels.kind]: words.effect,
                [labels.hits]: (fault) => (
                  <Row>
                    {words.hits(fault)}
                    {isSpent(fault) && <StatusBadge tone="quiet">{words.spent}</StatusBadge>}
                  </Row>
                ),
              }}
              actions={({ id }) => (
                <LabButton size="small" change={removingFault(id)}>
                  {words.remove}
                </LabButton>
              )}
            />
          )}
        </Loaded>
      </Card>
    </LabFrame>
  );
}
