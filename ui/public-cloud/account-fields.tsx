import type { ReactElement } from 'react';
import { CREDENTIAL_FIELDS, type Region } from '../../api/public-cloud/providers';
import type { AccountValues } from '../../machines/public-cloud/account-values';
import { CheckboxField } from '../kit/checkbox-field';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { FieldPair } from '../kit/layout';
import { TextField, textOf } from '../kit/text-field';
import type { Form } from '../kit/use-form';
import { cloudMessages as words } from './messages';

const { labels } = words;

export type AccountForm = Form<AccountValues>;

export function DetailFields({
  form,
  regions,
}: {
  form: AccountForm;
  regions: Region[];
}): ReactElement {
  const { values, change, problemWith } = form;
  return (
    <>
      <FieldPair>
        <TextField {...textOf(form, 'name')} label={labels.name} />
        <ChoiceField
          label={labels.environment}
          choices={choicesOf(words.environments)}
          value={values.environment}
          choose={(environment) => change({ environment })}
        />
        <TextField {...textOf(form, 'owner_name')} label={labels.owner} />
        <TextField {...textOf(form, 'owner_email')} label={labels.ownerEmail} />
      </FieldPair>
      <CheckboxField
        label={labels.regions}
        choices={regions.map(({ id, name }) => ({ value: id, label: name }))}
        values={values.regions}
        problem={problemWith('regions')}
        change={(chosen) => change({ regions: chosen })}
      />
    </>
  );
}

export function CredentialFields({ form }: { form: AccountForm }): ReactElement[] {
  return CREDENTIAL_FIELDS[form.values.cloud_provider].map((field) => (
    <TextField
      key={field}
      {...textOf(form, field)}
      label={words.credentialFields[field]}
      hint={words.credentialHints[field]}
    />
  ));
}
