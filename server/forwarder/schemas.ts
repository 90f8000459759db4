// The versions of what is forwarded, and the fields that filters can test.
import type { ForwardedType, ForwarderFilter } from '../../api/forwarder/configs';
import { badRequest } from '../../api/kit/errors';
import type { Condition } from '../../api/query/condition';
import type { Fields, FieldValue } from '../../api/query/fields';
import { toPredicate } from '../kit/search/predicate';
import { queryCondition } from '../kit/search/query';
import { fitsPattern } from '../kit/text';

export type Line = Partial<Record<string, unknown>>;

/** Oldest first. The first is the default. */
export const VERSIONS: Record<ForwardedType, [string, ...string[]]> = {
  alert: ['2.0.0'],
  'endpoint.event': ['1.0.0', '1.1.0'],
};

export const ADDED_IN_1_1 = ['device_internal_ip', 'device_policy', 'process_integrity_level'];

/** Times and signatures, which a filter cannot test. */
export const OTHER_FIELDS = [
  'backend_timestamp',
  'device_timestamp',
  'process_publisher',
  'schema',
];

const ofRoles = (roles: string[], names: string[]): string[] =>
  roles.flatMap((role) => names.map((name) => `${role}_${name}`));

const FILTERABLE = {
  keyword: [
    ...'type org_key action sensor_action event_origin target_cmdline process_username'.split(' '),
    ...ofRoles(['device'], ['id', 'name', 'os', 'group', 'policy']),
    ...ofRoles(['process', 'parent'], ['guid', 'path', 'cmdline', 'hash']),
    ...ofRoles(['process'], ['reputation', 'integrity_level']),
    ...ofRoles(['childproc'], ['guid', 'name', 'hash', 'username']),
    ...ofRoles(['filemod', 'regmod', 'modload', 'crossproc', 'scriptload'], ['name']),
    ...'modload_md5 modload_sha256 crossproc_action netconn_domain netconn_protocol'.split(' '),
    ...'scriptload_content fileless_scriptload_cmdline'.split(' '),
  ],
  integer: [
    ...ofRoles(['process', 'parent', 'childproc'], ['pid']),
    'remote_port',
    'local_port',
    'process_duration',
  ],
  ip: ['remote_ip', 'local_ip', 'device_external_ip', 'device_internal_ip'],
  boolean: ['netconn_inbound', 'process_terminated'],
} as const;

/** A term without a field lands here, which is how it is found and refused. */
const NO_FIELD = 'unnamed';

/** The newest version that fits a constraint such as `1.0.0` or `1.*.*`. */
export function resolveVersion(type: ForwardedType, constraint = VERSIONS[type][0]): string {
  const version = VERSIONS[type].findLast((known) => fitsPattern(known, constraint));
  if (version) return version;
  throw badRequest(
    'INVALID_VALUE',
    `The versions of ${type} are ${VERSIONS[type].join(' and ')}.`,
    { field: 'version_constraint' },
  );
}

export function filterableFields(version: string): Fields {
  const entries = Object.entries(FILTERABLE).flatMap(([type, names]) =>
    names
      .filter((name) => version !== '1.0.0' || !ADDED_IN_1_1.includes(name))
      .map((name) => [name, { type }]),
  );
  return Object.fromEntries(entries) as Fields;
}

export function compileFilter(query: string, version: string): (line: Line) => boolean {
  const fields: Fields = {
    ...filterableFields(version),
    [NO_FIELD]: { type: 'keyword', free: true },
  };
  const condition = queryCondition(query, { fields });
  if (lacksField(condition))
    throw badRequest(
      'INVALID_QUERY',
      'Every term needs a field, as in type:endpoint.event.netconn.',
    );
  return toPredicate<Line>(condition, (line, field) => [line[field] ?? []].flat() as FieldValue[]);
}

/** A line passes if it meets any enabled include, or there is none, and no enabled exclude. */
export function compileFilters(
  filters: readonly ForwarderFilter[],
  version: string,
): (line: Line) => boolean {
  const testsOf = (wanted: ForwarderFilter['action']): ((line: Line) => boolean)[] =>
    filters
      .filter(({ action, enabled }) => enabled && action === wanted)
      .map(({ query }) => compileFilter(query, version));
  const [includes, excludes] = [testsOf('INCLUDE'), testsOf('EXCLUDE')];
  return (line) =>
    (includes.length === 0 || includes.some((meets) => meets(line))) &&
    !excludes.some((meets) => meets(line));
}

function lacksField(condition: Condition): boolean {
  if (condition.kind === 'match') return condition.field.name === NO_FIELD;
  return 'conditions' in condition
    ? condition.conditions.some(lacksField)
    : lacksField(condition.condition);
}
