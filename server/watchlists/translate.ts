import { processCatalogue } from '../../api/query/telemetry-fields';
import { queryCondition } from '../kit/search/query';

const LEGACY_FIELDS = new Map(
  Object.entries({
    cmdline: 'process_cmdline',
    company_name: 'process_company_name',
    digsig_publisher: 'process_publisher',
    domain: 'netconn_domain',
    file_desc: 'process_file_description',
    filemod: 'filemod_name',
    group: 'device_group',
    hostname: 'device_name',
    internal_name: 'process_internal_name',
    ipaddr: 'netconn_ipv4',
    ipport: 'netconn_port',
    ipv6addr: 'netconn_ipv6',
    md5: 'hash',
    modload: 'modload_name',
    os_type: 'device_os',
    parent_md5: 'parent_hash',
    path: 'process_name',
    process_md5: 'process_hash',
    product_name: 'process_product_name',
    regmod: 'regmod_name',
    sensor_id: 'device_id',
    sha256: 'hash',
    start: 'process_start_time',
    username: 'process_username',
  }),
);

/** A quoted value, which is left alone, or a field's name at the start of a term. */
const QUOTE_OR_FIELD = /"(?:\\.|[^"\\])*"|(?<=^|[\s(])([-+!]?)(\w+):/g;

/** Also reads the address form, `cb.urlver=1&q=…`. Throws a 400 if the result is not a valid query. */
export function translateLegacyQuery(legacy: string): string {
  const text = /^(?:cb\.urlver=\d+&|q=)/.test(legacy)
    ? new URLSearchParams(legacy).getAll('q').join(' ')
    : legacy;
  const query = text.replace(QUOTE_OR_FIELD, (found, sign?: string, name?: string) =>
    name === undefined ? found : `${sign}${LEGACY_FIELDS.get(name) ?? name}:`,
  );
  queryCondition(query, processCatalogue);
  return query;
}
