// How one event reads.
import type { ProcessEvent } from '../../api/investigate/events';
import { hexToIpv6, integerToIpv4 } from '../../api/query/addresses';
import { describeCode, describeEventType } from './field-words';
import { investigateMessages } from './messages';

const { panel: words } = investigateMessages;

type Activity = Omit<Partial<ProcessEvent>, 'process_pid' | 'import_id'>;

export function titleOf(event: Activity): string {
  if (event.netconn_action === 'ACTION_DNS_QUERY') return words.dnsQuery;
  if (event.event_type === 'netconn') return event.netconn_inbound ? words.inbound : words.outbound;
  const action = event.filemod_action ?? event.regmod_action ?? event.crossproc_action;
  return action ? describeCode(action) : describeEventType(event.event_type ?? '');
}

export function remoteAddressOf({
  netconn_remote_ipv4: ipv4,
  netconn_remote_ipv6: ipv6,
}: Activity): string | undefined {
  return ipv4 === undefined ? ipv6 && hexToIpv6(ipv6) : integerToIpv4(ipv4);
}

export function subjectOf(event: Activity): string {
  const address = remoteAddressOf(event);
  const host = address?.includes(':') ? `[${address}]` : address;
  const parts = [
    event.childproc_cmdline ?? event.childproc_name,
    event.crossproc_name ?? event.filemod_name ?? event.modload_name ?? event.regmod_name,
    event.scriptload_name ?? event.fileless_scriptload_cmdline,
    event.netconn_domain,
    host && [host, event.netconn_remote_port].filter((part) => part !== undefined).join(':'),
  ];
  return parts.filter(Boolean).join(' · ');
}
