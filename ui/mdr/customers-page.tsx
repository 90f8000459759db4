import { Building24Regular, Edit16Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { changesManaged } from '../../api/mdr/access';
import type { ManagedCustomer } from '../../api/mdr/customers';
import {
  customerNoteFormMachine,
  customerSearchMachine,
} from '../../machines/mdr/customers.machine';
import { OPEN_ALERTS, queueLink } from '../../machines/mdr/pages';
import { linkInto } from '../../machines/session/organisation-links';
import { LinkButton } from '../kit/buttons';
import type { TableSpec } from '../kit/columns';
import { describeActor } from '../kit/describe-actor';
import { Details } from '../kit/details';
import { DialogButton } from '../kit/dialog-button';
import { formatDateTime, formatNumber } from '../kit/format';
import { Heading, Mono, Muted, Paragraph, Spacer, TextLink } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Page } from '../kit/page';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { PanelBody, PanelFooter, PanelHeader, SidePanel } from '../kit/side-panel';
import { EmptyState } from '../kit/states';
import { useOwnForm } from '../kit/use-form';
import { useSearch } from '../kit/use-search';
import { Reported } from '../kit/values';
import { customerFieldWords, customerMessages, describeProduct } from './customer-messages';
import { NoteField } from './fields';

const { labels, note: words } = customerMessages;

function openAlertsLink({ name }: ManagedCustomer): string {
  return queueLink({ criteria: { ...OPEN_ALERTS, account_name: [name] } });
}

const customerTable: TableSpec<ManagedCustomer> = {
  id: 'managed-customers',
  label: customerMessages.title,
  idOf: ({ org_key }) => org_key,
  columns: [
    {
      id: 'name',
      label: labels.name,
      width: 180,
      isPrimary: true,
      cell: ({ name }) => <Reported value={name} />,
    },
    { id: 'org_key', label: labels.key, width: 104, cell: ({ org_key }) => <Mono>{org_key}</Mono> },
    {
      id: 'device_count',
      label: labels.devices,
      width: 88,
      cell: ({ device_count }) => formatNumber(device_count),
    },
    {
      id: 'open_alert_count',
      label: labels.openAlerts,
      width: 108,
      cell: (customer) => (
        <TextLink href={openAlertsLink(customer)}>
          {formatNumber(customer.open_alert_count)}
        </TextLink>
      ),
    },
    {
      id: 'note',
      label: labels.note,
      width: 240,
      grows: true,
      cell: ({ note }) => (note ? <Reported value={note} /> : <Muted>{words.none}</Muted>),
    },
  ],
};

export default function CustomersPage(): ReactElement {
  const search = useSearch(customerSearchMachine);
  const { page, openId, send } = search;
  const customers = page?.results ?? [];
  const open = customers.find(({ org_key }) => org_key === openId);
  return (
    <Page title={customerMessages.title} subtitle={customerMessages.subtitle}>
      <SearchLayout {...search} queryBar={customerMessages.query} fieldWords={customerFieldWords}>
        <Results
          {...search}
          spec={customerTable}
          describeTotal={customerMessages.total}
          empty={<EmptyState icon={<Building24Regular />} {...customerMessages.empty} />}
        />
        {open && (
          <SidePanel
            label={customerMessages.panel}
            ids={customers.map(({ org_key }) => org_key)}
            openId={open.org_key}
            open={(id) => send({ type: 'row.opened', id })}
          >
            <CustomerDetails customer={open} />
          </SidePanel>
        )}
      </SearchLayout>
    </Page>
  );
}

function CustomerDetails({ customer }: { customer: ManagedCustomer }): ReactElement {
  const { org_key, name, note, note_updated_by: author, note_update_time: time } = customer;
  return (
    <>
      <PanelHeader>
        <Heading>{name}</Heading>
      </PanelHeader>
      <PanelBody label={customerMessages.panel}>
        <Details title={labels.note} details={[]}>
          <Paragraph style={{ whiteSpace: 'pre-wrap' }}>{note || words.none}</Paragraph>
          {author && time && (
            <Muted>{words.changed(describeActor(author), formatDateTime(time))}</Muted>
          )}
        </Details>
        <Details
          title={labels.organisation}
          details={[
            { label: labels.key, value: org_key, isCode: true },
            { label: labels.products, value: customer.entitlement.map(describeProduct).join(', ') },
            { label: labels.devices, value: formatNumber(customer.device_count) },
            {
              label: labels.openAlerts,
              value: formatNumber(customer.open_alert_count),
              link: openAlertsLink(customer),
            },
          ]}
        />
      </PanelBody>
      <PanelFooter>
        <Spacer />
        <DialogButton
          requires={changesManaged}
          icon={<Edit16Regular />}
          dialog={(close) => <NoteDialog customer={customer} close={close} />}
        >
          {words.edit}
        </DialogButton>
        <LinkButton to={linkInto(org_key, '/')}>{customerMessages.enter}</LinkButton>
      </PanelFooter>
    </>
  );
}

function NoteDialog({
  customer: { org_key, name, note },
  close,
}: {
  customer: ManagedCustomer;
  close: () => void;
}): ReactElement {
  const form = useOwnForm(
    customerNoteFormMachine,
    { org: org_key, note },
    { close, success: () => words.saved },
  );
  return (
    <Modal {...form.modal} title={words.title(name)} confirmLabel={words.confirm}>
      <NoteField form={form} name="note" label={labels.note} hint={words.hint} rows={5} />
    </Modal>
  );
}
