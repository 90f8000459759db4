import { History24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { ProcessEvent } from '../../api/investigate/events';
import { hexToIpv6, integerToIpv4 } from '../../api/query/addresses';
import { processLink } from '../../machines/investigate/investigate-page';
import { processEventsMachine } from '../../machines/investigate/process-events.machine';
import { enumToWords, revealControls } from '../kit/format';
import { Mono, Muted, TextLink } from '../kit/layout';
import { EmptyState, Loaded } from '../kit/states';
import { Timeline, type Moment } from '../kit/timeline';
import { useResource } from '../kit/use-resource';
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
    detail: child ? <TextLink href={processLink(child)}>{subject}</TextLink> : subject,
  };
}

function titleOf(event: ProcessEvent): string {
  if (event.netconn_action === 'ACTION_DNS_QUERY') return words.dnsQuery;
  if (event.event_type === 'netconn') return event.netconn_inbound ? words.inbound : words.outbound;
  const action = event.filemod_action ?? event.regmod_action ?? event.crossproc_action;
  return action
    ? enumToWords(action.replace('ACTION_', ''))
    : investigateMessages.eventType(event.event_type ?? '');
}

function subjectOf(event: ProcessEvent): string {
  const { netconn_remote_ipv4: ipv4, netconn_remote_ipv6: ipv6, netconn_remote_port: port } = event;
  const address = ipv4 === undefined ? ipv6 && `[${hexToIpv6(ipv6)}]` : integerToIpv4(ipv4);
  const parts = [
    event.childproc_cmdline ?? event.childproc_name,
    event.crossproc_name ?? event.filemod_name ?? event.modload_name ?? event.regmod_name,
    event.netconn_domain,
    address && [address, port].filter((part) => part !== undefined).join(':'),
  ];
  return parts.filter(Boolean).join(' · ');
}
