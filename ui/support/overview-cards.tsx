import type { ReactElement, ReactNode } from 'react';
import {
  assignProvider,
  changeContract,
  editOrganisation,
  loadSampleData,
  removeProvider,
  type OrganisationView,
} from '../../api/support/organisations';
import {
  contractChange,
  identityMachine,
  providerRemoval,
} from '../../machines/support/organisations.machine';
import { organisationLink } from '../../machines/support/pages';
import { Card } from '../kit/card';
import { Details } from '../kit/details';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { formatDate, formatNumber, revealControls } from '../kit/format';
import { Muted, Paragraph, Row, TextLink } from '../kit/layout';
import { Notice } from '../kit/notice';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported } from '../kit/values';
import { supportMessages as words } from './messages';
import { AssignDialog, EditDialog, SampleDialog } from './organisation-dialogs';
import { WorkWatch } from './work-watch';

const { labels, contract, providers, sample } = words;

const SAMPLE_TONES = { IN_PROGRESS: 'info', SUCCESS: 'success', FAILED: 'error' } as const;

interface CardProps {
  organisation: OrganisationView;
}

export function DetailsCard({ organisation }: CardProps): ReactElement {
  const { org_id, org_key, domain, kind, mode, devices, customers, create_time, paid_start_time } =
    organisation;
  const edit = (
    <DialogButton
      requires={editOrganisation.access}
      size="small"
      dialog={(close) => <EditDialog organisation={organisation} close={close} />}
    >
      {words.edit}
    </DialogButton>
  );
  return (
    <Card title={words.organisation.details} actions={edit}>
      <Details
        title={words.organisation.identity}
        details={[
          { label: labels.number, value: org_id },
          { label: labels.key, value: org_key, isCode: true },
          { label: labels.domain, value: domain },
          { label: labels.devices, value: formatNumber(devices) },
          {
            label: labels.customers,
            value: kind === 'PROVIDER' ? formatNumber(customers) : undefined,
          },
          { label: labels.created, value: formatDate(create_time) },
        ]}
      />
      <Details
        title={contract.title}
        details={[
          { label: labels.kind, value: words.modes[mode] },
          {
            label: labels.paidSince,
            value: paid_start_time ? formatDate(paid_start_time) : undefined,
          },
        ]}
      />
      {mode === 'TRIAL' && <TrialButtons organisation={organisation} />}
    </Card>
  );
}

function TrialButtons({ organisation: { org_key, name, status } }: CardProps): ReactElement {
  return (
    <Row>
      <ConfirmButton
        requires={changeContract.access}
        size="small"
        question={() => ({
          title: contract.startTitle(name),
          confirmLabel: contract.startConfirm,
          change: contractChange(org_key, { mode: 'PAID', action: 'START' }),
          success: contract.started,
          children: <Paragraph>{contract.startDetail}</Paragraph>,
        })}
      >
        {contract.start}
      </ConfirmButton>
      {status === 'ACTIVE' && (
        <ConfirmButton
          requires={changeContract.access}
          size="small"
          question={() => ({
            title: contract.endTitle(name),
            confirmLabel: contract.endConfirm,
            change: contractChange(org_key, { mode: 'TRIAL', action: 'END' }),
            success: contract.ended,
            children: <Paragraph>{contract.endDetail}</Paragraph>,
          })}
        >
          {contract.end}
        </ConfirmButton>
      )}
    </Row>
  );
}

export function UsersCard({ organisation: { org_key } }: CardProps): ReactElement {
  return (
    <Card title={words.organisation.users}>
      <Loaded resource={useResource(identityMachine, { org_key })}>
        {({ users, api_keys }) => (
          <>
            <RowsTable
              rows={users}
              keyOf={({ login_id }) => login_id}
              empty={words.organisation.noUsers}
              columns={{
                [labels.name]: ({ name }) => <Reported value={name} />,
                [labels.email]: ({ email }) => <Reported value={email} />,
              }}
            />
            {api_keys > 0 && <Muted>{words.organisation.keys(api_keys)}</Muted>}
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function ProvidersCard({ organisation }: CardProps): ReactElement {
  const assign = (
    <DialogButton
      requires={assignProvider.access}
      size="small"
      dialog={(close) => <AssignDialog organisation={organisation} close={close} />}
    >
      {providers.assign}
    </DialogButton>
  );
  const removeButton = ({ org_key, name }: OrganisationView['providers'][number]): ReactNode => (
    <ConfirmButton
      requires={removeProvider.access}
      size="small"
      question={() => ({
        title: providers.removeTitle(name),
        confirmLabel: providers.removeConfirm,
        change: providerRemoval({ org_key: organisation.org_key, provider_org: org_key }),
        success: providers.removed,
        children: <Paragraph>{providers.removeDetail(organisation.name)}</Paragraph>,
      })}
    >
      {providers.remove}
    </ConfirmButton>
  );
  return (
    <Card title={providers.title} hint={providers.hint} actions={assign}>
      <RowsTable
        rows={organisation.providers}
        keyOf={({ org_key }) => org_key}
        empty={providers.none}
        columns={{
          [labels.provider]: ({ org_key, name }) => (
            <TextLink href={organisationLink(org_key)}>{revealControls(name)}</TextLink>
          ),
        }}
        actions={removeButton}
      />
    </Card>
  );
}

export function SampleCard({ organisation }: CardProps): ReactElement {
  const { org_key, sample_load, devices } = organisation;
  const status = sample_load?.status;
  const load = !status && devices === 0 && (
    <DialogButton
      requires={loadSampleData.access}
      size="small"
      dialog={(close) => <SampleDialog organisation={organisation} close={close} />}
    >
      {sample.load}
    </DialogButton>
  );
  return (
    <Card title={sample.title} hint={status || load ? sample.hint : sample.notEmpty} actions={load}>
      {status && <Notice tone={SAMPLE_TONES[status]}>{sample.statuses[status]}</Notice>}
      {status === 'IN_PROGRESS' && <WorkWatch org_key={org_key} work="sample" />}
    </Card>
  );
}
