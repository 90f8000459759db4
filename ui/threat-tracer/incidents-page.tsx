import type { ReactElement } from 'react';
import { incidentsPage } from '../../machines/threat-tracer/graphs.machine';
import { incidentLink } from '../../machines/threat-tracer/links';
import { GraphList } from './graph-list';
import { tracerMessages } from './messages';

const HIDDEN = ['description', 'node_count'];

export default function IncidentsPage(): ReactElement {
  return (
    <GraphList
      page={incidentsPage}
      wording={tracerMessages.incidents}
      linkOf={incidentLink}
      hiddenAtFirst={HIDDEN}
    />
  );
}
