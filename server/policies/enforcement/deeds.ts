// One thing that a program does, in the terms that rules use. It is the same under every policy.
import { readAddress } from '../../../api/policies/network-ranges';
import { OPERATIONS, type Operation } from '../../../api/policies/rules';
import type { Activity, ProcessRow } from '../../../api/query/telemetry-fields';
import { OPERATION_QUERIES, rowTest } from '../rule-queries';
import { BEHAVIOURS, SIGNATURES, type Behaviour, type Signature } from './behaviours';

export interface Connection {
  direction: 'IN' | 'OUT';
  protocol: 'TCP' | 'UDP';
  remoteAddress?: bigint;
  remotePort?: bigint;
  localPort?: bigint;
}

export interface Deed {
  operations: Operation[];
  behaviours: Behaviour[];
  signatures: Signature[];
  connection?: Connection;
}

type Start = Pick<ProcessRow, 'process_name' | 'process_cmdline' | 'parent_name'>;

function finder<Item>(
  items: readonly Item[],
  queryOf: (item: Item) => string,
): (row: object) => Item[] {
  const tests = items.map((item) => ({ item, matches: rowTest(queryOf(item)) }));
  return (row) => tests.filter(({ matches }) => matches(row)).map(({ item }) => item);
}

const findOperations = finder(OPERATIONS, (operation) => OPERATION_QUERIES[operation]);
const findBehaviours = finder(BEHAVIOURS, ({ query }) => query);
const findSignatures = finder(SIGNATURES, ({ query }) => query);

export function deedOfStarting(start: Start): Deed {
  return { operations: findOperations(start), behaviours: findBehaviours(start), signatures: [] };
}

/** What an event adds to the start of its process. */
export function deedOfEvent(start: Start, event: Activity): Deed {
  const known = deedOfStarting(start);
  const row = { ...start, ...event };
  return {
    operations: findOperations(row).filter((operation) => !known.operations.includes(operation)),
    behaviours: findBehaviours(row).filter((behaviour) => !known.behaviours.includes(behaviour)),
    signatures: findSignatures(row),
    connection: event.event_type === 'netconn' ? connectionOf(event) : undefined,
  };
}

function connectionOf(event: Activity): Connection {
  const port = (number?: number): bigint | undefined => (number ? BigInt(number) : undefined);
  return {
    direction: event.netconn_inbound ? 'IN' : 'OUT',
    protocol: event.netconn_protocol === 'PROTO_UDP' ? 'UDP' : 'TCP',
    remoteAddress: readAddress(event.netconn_remote_ipv4 ?? event.netconn_remote_ipv6 ?? ''),
    remotePort: port(event.netconn_remote_port),
    localPort: port(event.netconn_local_port),
  };
}
