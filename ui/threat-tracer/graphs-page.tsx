import type { ReactElement } from 'react';
import { graphsPage } from '../../machines/threat-tracer/graphs.machine';
import { graphLink } from '../../machines/threat-tracer/links';
import { GraphList } from './graph-list';
import { tracerMessages } from './messages';

const HIDDEN = ['highest_severity', 'alert_count', 'device_count'];

export default function GraphsPage(): ReactElement {
  return (
    <GraphList
      page={graphsPage}
      wording={tracerMessages.graphs}
      linkOf={graphLink}
      hiddenAtFirst={HIDDEN}
    />
  );
}
