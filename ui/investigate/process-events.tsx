import { History24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { ProcessEvent } from '../../api/investigate/events';
import { treeLink } from '../../machines/investigate/links';
import { processEventsMachine } from '../../machines/investigate/process-events.machine';
import { revealControls } from '../kit/format';
import { Mono, Muted, TextLink } from '../kit/layout';
import { EmptyState, Loaded } from '../kit/states';
import { Timeline, type Moment } from '../kit/timeline';
import { useResource } from '../kit/use-resource';
import { subjectOf, titleOf } from './event-words';
import { investigateMessages } from './messages';

const { panel: words } = investigateMessages;

export function ProcessEvents({ guid }: { guid: string }): ReactElement {
  return (
    <Loaded resource={useResource(processEventsMachine, { process_guid: guid })}>
      {({ results, num_found }) =>
        num_found === 0 ? (
          <EmptyState icon={<History24Regular />} title={words.noEvents} />
        ) : (
          <>
            {results.length < num_found && (
              <Muted>{words.someEvents(results.length, num_found)}</Muted>
            )}
            <Timeline moments={results.map(toMoment)} />
          </>
        )
      }
    </Loaded>
  );
}

function toMoment(event: ProcessEvent): Moment {
  const subject = <Mono>{revealControls(subjectOf(event))}</Mono>;
  const child = event.childproc_process_guid;
  return {
    key: event.event_guid,
    time: event.event_timestamp,
    title: titleOf(event),
    detail: child ? <TextLink href={treeLink(child)}>{subject}</TextLink> : subject,
  };
}
