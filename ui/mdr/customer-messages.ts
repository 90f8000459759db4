import type { FieldWords } from '../kit/field-words';
import { formatCount } from '../kit/format';
import { shellMessages } from '../shell/messages';

export function describeProduct(id: string): string {
  return shellMessages.organisation.entitlements.get(id) ?? id;
}

export const customerMessages = {
  title: 'Customers',
  subtitle: 'The organisations that are delegated to yours',
  total: (count: number) => formatCount(count, 'customer'),
  query: { label: 'Search customers', placeholder: 'Search names, keys and notes' },
  empty: {
    title: 'No customers',
    detail: 'Platform support delegates an organisation to its provider.',
  },
  labels: {
    name: 'Name',
    key: 'Key',
    devices: 'Devices',
    openAlerts: 'Open alerts',
    products: 'Products',
    note: 'Note',
    organisation: 'Organisation',
  },
  panel: 'Customer',
  enter: 'Switch to this customer',
  note: {
    none: 'No note',
    edit: 'Edit note',
    title: (name: string) => `Note on ${name}`,
    hint: 'Your operators see it on each of this customer’s alerts. The customer never does.',
    changed: (by: string, time: string) => `Last changed by ${by}, ${time}.`,
    confirm: 'Save note',
    saved: 'The note is saved.',
  },
};

export const customerFieldWords: FieldWords = {
  entitlement: { label: customerMessages.labels.products, value: describeProduct },
  has_open_alerts: {
    label: 'Queue',
    value: (has) => (has === 'true' ? 'Has open alerts' : 'Nothing open'),
  },
  has_note: { label: 'Note', value: (has) => (has === 'true' ? 'Has a note' : 'No note') },
};
