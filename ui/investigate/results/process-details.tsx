import type { ReactElement } from 'react';
import { searchAlerts } from '../../../api/alerts/alerts';
import type { Process } from '../../../api/investigate/processes';
import { processesWith } from '../../../machines/investigate/investigate-page';
import { useCan } from '../../kit/access';
import { LinkButton } from '../../kit/buttons';
import { PanelFooter, PanelTabs } from '../../kit/side-panel';
import { TraceButton } from '../../threat-tracer/trace-button';
import { HitList, ProcessAlerts } from '../findings';
import { investigateMessages } from '../messages';
import { ProcessEvents } from '../process-events';
import { ProcessSummary } from '../process-summary';
import { AnalyseButton, nameOf, PanelTitle, RawRow, type RowProps } from './panel-parts';

const { panel: words } = investigateMessages;

export function WatchlistHitDetails(props: RowProps<Process>): ReactElement {
  return <ProcessDetails {...props} leadsWithHits />;
}

export function ProcessDetails({
  row,
  refine,
  leadsWithHits,
}: RowProps<Process> & { leadsWithHits?: boolean }): ReactElement {
  const { process_guid: guid, childproc_count = 0 } = row;
  const hits = { [words.hits]: <HitList hits={row.watchlist_hits} /> };
  const alerts = useCan(searchAlerts.access) && {
    [words.alerts]: <ProcessAlerts key={guid} guid={guid} />,
  };
  return (
    <>
      <PanelTitle title={nameOf(row)} origin={row.data_origin} />
      <PanelTabs
        tabs={{
          ...(leadsWithHits && hits),
          [words.summary]: <ProcessSummary process={row} refine={refine} />,
          [words.events]: <ProcessEvents key={guid} guid={guid} />,
          ...alerts,
          ...hits,
          [words.record]: <RawRow row={row} />,
        }}
      />
      <PanelFooter $wrap>
        <AnalyseButton guid={guid} />
        <TraceButton
          seed={{ type: 'PROCESS', entity_id: guid }}
          name={[nameOf(row), row.device_name]}
        />
        {childproc_count > 0 && (
          <LinkButton to={processesWith('parent_guid', guid)}>{words.children}</LinkButton>
        )}
      </PanelFooter>
    </>
  );
}
