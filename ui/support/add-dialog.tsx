import { useState, type ReactElement } from 'react';
import type { ResponseOf } from '../../api/kit/route';
import type { addOrganisation } from '../../api/support/organisations';
import {
  newOrganisationMachine,
  type NewValues,
} from '../../machines/support/organisations.machine';
import { organisationLink } from '../../machines/support/pages';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { Details } from '../kit/details';
import { Eyebrow, FieldPair } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { TextField, textOf } from '../kit/text-field';
import { useServices } from '../kit/use-flow';
import { useOwnForm } from '../kit/use-form';
import { supportMessages } from './messages';

const { add: words, labels, kinds, modes } = supportMessages;

type Created = ResponseOf<typeof addOrganisation>;

const BLANK: NewValues = {
  name: '',
  domain: '',
  kind: 'CUSTOMER',
  mode: 'TRIAL',
  email: '',
  first_name: '',
  last_name: '',
};

export function AddDialog({ close }: { close: () => void }): ReactElement {
  const [created, show] = useState<Created>();
  const { location } = useServices();
  if (!created) return <AddForm cancelled={close} submitted={show} />;
  return (
    <Modal
      title={words.created(created.name)}
      confirmLabel={words.open}
      confirm={() => location.push(organisationLink(created.org_key, 'entitlements'))}
    >
      <Notice tone="warning">{words.once}</Notice>
      <Details
        title={words.signIn}
        details={[
          { label: labels.email, value: created.email },
          { label: labels.password, value: created.password, isCode: true },
        ]}
      />
    </Modal>
  );
}

function AddForm(ending: {
  cancelled: () => void;
  submitted: (created: Created) => void;
}): ReactElement {
  const form = useOwnForm(newOrganisationMachine, BLANK, ending);
  const { values, change, modal } = form;
  return (
    <Modal {...modal} title={words.button} confirmLabel={words.confirm}>
      <FieldPair>
        <TextField label={labels.name} {...textOf(form, 'name')} />
        <TextField label={labels.domain} {...textOf(form, 'domain')} />
        <ChoiceField
          label={labels.kind}
          choices={choicesOf(kinds)}
          value={values.kind}
          choose={(kind) => change({ kind })}
        />
        <ChoiceField
          label={labels.mode}
          choices={choicesOf(modes)}
          value={values.mode}
          choose={(mode) => change({ mode })}
        />
      </FieldPair>
      <Eyebrow>{words.administrator}</Eyebrow>
      <FieldPair>
        <TextField label={labels.firstName} {...textOf(form, 'first_name')} />
        <TextField label={labels.lastName} {...textOf(form, 'last_name')} />
      </FieldPair>
      <TextField label={labels.email} {...textOf(form, 'email')} />
    </Modal>
  );
}
