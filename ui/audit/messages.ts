import type { FieldWords } from '../kit/field-words';
import { formatCount } from '../kit/format';

const labels = {
  time: 'Time',
  actor: 'Actor',
  address: 'Address',
  description: 'What happened',
  request: 'Request',
  outcome: 'Outcome',
};

export const auditMessages = {
  title: 'Audit log',
  subtitle: 'Every sign-in, failure and change',
  labels,
  flag: 'Flagged',
  flagged: 'Failed',
  succeeded: 'Succeeded',
  panel: 'Audit entry',
  details: 'Details',
  query: {
    label: 'Search the audit log',
    placeholder: 'Words, an address, or a field such as description:grant',
  },
  total: (count: number) => formatCount(count, 'entry', 'entries'),
  empty: {
    title: 'Nothing happened in this time',
    detail: 'Sign-ins and changes appear here as they are made.',
  },
};

export const auditFieldWords: FieldWords = {
  flagged: {
    label: labels.outcome,
    value: (stored) => (stored === 'true' ? auditMessages.flagged : auditMessages.succeeded),
  },
  actor: { label: labels.actor },
  actor_ip: { label: labels.address },
  request_url: { label: labels.request },
};
