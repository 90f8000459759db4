import type { ReactElement } from 'react';
import type { Certificate, ServiceProvider } from '../../api/org-security/saml';
import { Copyable } from '../kit/copyable';
import { Details } from '../kit/details';
import { formatDate } from '../kit/format';
import { Eyebrow, Muted, Stack } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { useServices } from '../kit/use-flow';
import { Reported, StatusBadge } from '../kit/values';
import { securityMessages } from './messages';

const words = securityMessages.saml;

interface IdentityProviderProps {
  kind?: string;
  issuer: string;
  loginUrl: string;
  certificates: Certificate[];
}

export function IdentityProviderDetails({
  kind,
  issuer,
  loginUrl,
  certificates,
}: IdentityProviderProps): ReactElement {
  const { clock } = useServices();
  return (
    <>
      <Details
        title={words.provider}
        details={[
          { label: words.kind, value: kind },
          { label: words.issuer, value: issuer, isCode: true },
          { label: words.loginUrl, value: loginUrl, isCode: true },
        ]}
      />
      <RowsTable
        rows={certificates}
        keyOf={({ fingerprint }) => fingerprint}
        columns={{
          [words.columns.subject]: ({ subject, fingerprint }) => (
            <Stack $gap={0} style={{ overflowWrap: 'anywhere' }}>
              <Reported value={subject} />
              <Muted>{fingerprint}</Muted>
            </Stack>
          ),
          [words.columns.expires]: ({ validTo }) => (
            <span style={{ whiteSpace: 'nowrap' }}>
              {formatDate(validTo)}{' '}
              {Date.parse(validTo) < clock.now() && (
                <StatusBadge tone="bad">{words.expired}</StatusBadge>
              )}
            </span>
          ),
        }}
      />
    </>
  );
}

export function ServiceProviderDetails({ entityId, consumerUrl }: ServiceProvider): ReactElement {
  return (
    <Stack $gap={6}>
      <Eyebrow>{words.tell}</Eyebrow>
      <Copyable label={words.entityId} value={entityId} />
      <Copyable label={words.consumerUrl} value={consumerUrl} />
    </Stack>
  );
}
