import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { isSearchDone } from '../../../api/investigate/search-jobs';
import { groupingOf } from '../../../machines/investigate/investigate-page';
import { historyPollMachine } from '../../../machines/investigate/job-polls.machine';
import { exportOf, type GroupPage } from '../../../machines/investigate/search-calls';
import type { ListEvent } from '../../../machines/kit/search.machine';
import type { TableSpec } from '../../kit/columns';
import { ExportButton } from '../../kit/export-button';
import { Muted } from '../../kit/layout';
import { RefreshButton } from '../../kit/refresh-tools';
import { Results } from '../../kit/results';
import { investigateMessages as words } from '../messages';
import { interruptionOf, NoResults, withSupportHint, type Search } from '../search-status';
import { RefineContext } from './pivot';
import { groupTable, TABLES } from './tables';

/** The rows of the result type, or in group mode its groups. */
export function ResultList({ state, send }: Search): ReactElement {
  const { definition, page, failure, openId } = state.context;
  const { resultType } = definition;
  const isRunning = state.hasTag('running');
  const fields = groupingOf(definition);
  const isGrouped = fields.length > 0;
  const rowCount = isGrouped ? (page as GroupPage | undefined)?.num_grouped : page?.num_found;

  function sendOrOpenGroup(event: ListEvent): void {
    if (!isGrouped || event.type !== 'row.opened') return send(event);
    const values = JSON.parse(event.id ?? '[]') as (string | null)[];
    send({ type: 'search.refined', refinement: { kind: 'group', values } });
  }

  return (
    <RefineContext value={(refinement) => send({ type: 'search.refined', refinement })}>
      <Results
        spec={(isGrouped ? groupTable(fields) : TABLES[resultType]) as TableSpec<unknown>}
        page={page}
        failure={failure && withSupportHint(failure)}
        isBusy={isRunning}
        canPage={state.matches({ searching: { rows: 'complete' } })}
        definition={definition}
        openId={openId}
        send={sendOrOpenGroup}
        describeTotal={(total) =>
          isGrouped ? words.groups.found(total) : words.found(resultType, total)
        }
        status={
          page && (
            <Muted>{isSearchDone(page) ? words.available(page.num_available) : words.soFar}</Muted>
          )
        }
        tools={
          <>
            {isRunning && (
              <Button size="small" onClick={() => send({ type: 'search.cancelled' })}>
                {words.stop}
              </Button>
            )}
            <ExportButton
              total={rowCount ?? 0}
              start={exportOf(definition)}
              poll={historyPollMachine}
            />
            <RefreshButton send={send} />
          </>
        }
        interruption={interruptionOf({ state, send }).placeholder}
        empty={<NoResults type={resultType} />}
      />
    </RefineContext>
  );
}
