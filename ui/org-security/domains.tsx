import type { ReactElement } from 'react';
import type { Migration } from '../../api/org-security/migration';
import { dnsRecordsMachine, domainsMachine } from '../../machines/org-security/settings.machine';
import { Card } from '../kit/card';
import { formatNumber } from '../kit/format';
import { Mono } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { migrationMessages, securityMessages } from './messages';

const { domains: words } = migrationMessages;

export function DomainsCard(): ReactElement {
  const domains = useResource(domainsMachine, undefined);
  const records = useResource(dnsRecordsMachine, undefined);
  return (
    <Card {...securityMessages.domains}>
      <Loaded resource={domains}>
        {({ results }) => (
          <Loaded resource={records}>
            {({ results: dns }) => <DomainsTable domains={results} dns={dns} />}
          </Loaded>
        )}
      </Loaded>
    </Card>
  );
}

export function DomainsTable({ domains, dns }: Pick<Migration, 'domains' | 'dns'>): ReactElement {
  return (
    <RowsTable
      rows={domains}
      keyOf={({ name }) => name}
      columns={{
        [words.columns.domain]: ({ name }) => name,
        [words.columns.users]: ({ num_users }) => formatNumber(num_users),
        [words.columns.record]: ({ name }) => {
          const record = dns.find(({ domain }) => domain === name);
          return record && <Mono>{`${record.name} "${record.value}"`}</Mono>;
        },
        [words.columns.status]: ({ verified }) => (verified ? words.verified : words.unverified),
      }}
    />
  );
}
