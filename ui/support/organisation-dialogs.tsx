import type { ReactElement } from 'react';
import type { OrganisationView } from '../../api/support/organisations';
import { linkInto } from '../../machines/session/organisation-links';
import {
  delegationMachine,
  editOrganisationMachine,
  lookUpMachine,
  organisationListMachine,
} from '../../machines/support/organisations.machine';
import { sampleFormMachine } from '../../machines/support/work.machine';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Loaded } from '../kit/states';
import { TextField, textOf } from '../kit/text-field';
import { useServices } from '../kit/use-flow';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { supportMessages as words } from './messages';

const { labels, enter, providers, sample } = words;

interface DialogProps {
  organisation: OrganisationView;
  close: () => void;
}

export function EnterDialog({ close }: Pick<DialogProps, 'close'>): ReactElement {
  const { location } = useServices();
  const form = useOwnForm(
    lookUpMachine,
    { org_key: '' },
    { close, submitted: ({ org_key }) => location.push(linkInto(org_key)) },
  );
  return (
    <Modal {...form.modal} title={enter.title} confirmLabel={enter.button}>
      <Paragraph>{enter.detail}</Paragraph>
      <TextField label={enter.field} {...textOf(form, 'org_key')} />
    </Modal>
  );
}

export function EditDialog({
  organisation: { org_key, name, domain },
  close,
}: DialogProps): ReactElement {
  const form = useOwnForm(
    editOrganisationMachine,
    { org_key, name, domain },
    { close, success: () => words.saved },
  );
  return (
    <Modal {...form.modal} title={words.organisation.editTitle} confirmLabel={words.save}>
      <TextField label={labels.name} {...textOf(form, 'name')} />
      <TextField label={labels.domain} {...textOf(form, 'domain')} />
    </Modal>
  );
}

export function AssignDialog({ organisation, close }: DialogProps): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    delegationMachine,
    { org_key: organisation.org_key, provider_org: '' },
    { close, success: () => providers.assigned },
  );
  const assigned = new Set(organisation.providers.map(({ org_key }) => org_key));
  return (
    <Modal {...modal} title={providers.assignTitle} confirmLabel={providers.assignConfirm}>
      <Loaded resource={useResource(organisationListMachine, 'PROVIDER')}>
        {({ results }) => (
          <ChoiceField
            label={labels.provider}
            hint={providers.hint}
            problem={problemWith('provider_org')}
            choices={[
              { value: '', label: providers.choose },
              ...results
                .filter(({ org_key }) => !assigned.has(org_key))
                .map(({ org_key, name, domain }) => ({
                  value: org_key,
                  label: `${name} (${domain})`,
                })),
            ]}
            value={values.provider_org}
            choose={(provider_org) => change({ provider_org })}
          />
        )}
      </Loaded>
    </Modal>
  );
}

export function SampleDialog({ organisation: { org_key }, close }: DialogProps): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    sampleFormMachine,
    { org_key },
    { close },
  );
  return (
    <Modal {...modal} title={sample.loadTitle} confirmLabel={sample.confirm}>
      <ChoiceField
        label={sample.size}
        hint={sample.hint}
        problem={problemWith('size')}
        choices={[{ value: undefined, label: sample.choose }, ...choicesOf(sample.sizes)]}
        value={values.size}
        choose={(size) => change({ size })}
      />
    </Modal>
  );
}
