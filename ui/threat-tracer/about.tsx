import type { ReactElement } from 'react';
import type { GraphHeading } from '../../api/threat-tracer/graphs';
import { describeActor } from '../kit/describe-actor';
import { Details } from '../kit/details';
import { Paragraph } from '../kit/layout';
import { Time } from '../kit/values';
import { tracerMessages } from './messages';

const { labels, panel } = tracerMessages;

export function About({ graph }: { graph: GraphHeading }): ReactElement {
  const { description, create_time, update_time } = graph;
  return (
    <>
      {description && <Paragraph style={{ whiteSpace: 'pre-wrap' }}>{description}</Paragraph>}
      <Details
        title={panel.onRecord}
        details={[
          { label: labels.nodes, value: graph.node_count },
          { label: labels.createdBy, value: describeActor(graph.created_by) },
          {
            label: labels.created,
            value: create_time,
            shown: <Time value={create_time} isShort />,
          },
          { label: labels.updatedBy, value: describeActor(graph.updated_by) },
          {
            label: labels.updated,
            value: update_time,
            shown: <Time value={update_time} isShort />,
          },
        ]}
      />
    </>
  );
}
