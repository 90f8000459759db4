import { Button, Checkbox, Link, Spinner } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Family, Instructions } from '../../machines/public-cloud/onboarding-calls';
import { toggled } from '../kit/checkbox-field';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { Details } from '../kit/details';
import { Mono, Muted, Row, Spacer, Stack } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Notice } from '../kit/notice';
import { TextField, textOf } from '../kit/text-field';
import { CredentialFields, DetailFields, type AccountForm } from './account-fields';
import { cloudMessages } from './messages';

const { onboarding: words, labels, providers, idHints, onboarded } = cloudMessages;

const SCOPES = [
  { value: false, label: words.single },
  { value: true, label: words.bulk },
];

interface StepProps {
  form: AccountForm;
  instructions: Instructions;
}

export function ProviderStep({ form: { values, change } }: Pick<StepProps, 'form'>): ReactElement {
  return (
    <>
      <ChoiceField
        label={labels.provider}
        hint={cloudMessages.subtitle}
        choices={choicesOf(providers)}
        value={values.cloud_provider}
        choose={(cloud_provider) => change({ cloud_provider })}
      />
      <ChoiceField
        label={words.scope}
        choices={SCOPES}
        value={values.isParent}
        choose={(isParent) => change({ isParent })}
      />
    </>
  );
}

export function DetailsStep({ form, instructions }: StepProps): ReactElement {
  return (
    <>
      <TextField
        {...textOf(form, 'cloud_provider_account_id')}
        label={labels.accountId}
        hint={idHints[form.values.cloud_provider]}
      />
      <DetailFields form={form} regions={instructions.regions} />
    </>
  );
}

export function CredentialStep({ form, instructions }: StepProps): ReactElement {
  const { isParent, cloud_provider } = form.values;
  const { principal, permissions } = instructions.trust_relationship_setup_details;
  const script = isParent
    ? instructions.multi_account_onboarding_python_script_url
    : instructions.onboarding_shell_script_url;
  return (
    <>
      <Details
        title={words.role}
        details={[
          { label: words.principal, value: principal, isCode: true },
          {
            label: labels.externalId,
            value: cloud_provider === 'AWS' ? instructions.external_id : undefined,
            isCode: true,
          },
          { label: words.permissions, value: permissions.join(', '), isCode: true },
          // By its path, since behind a proxy the server does not know its own address.
          {
            label: words.script,
            value: script,
            shown: (
              <Link href={new URL(script).pathname} download>
                {isParent ? words.python : words.shell}
              </Link>
            ),
          },
        ]}
      />
      <Muted>{words.scriptNote}</Muted>
      <CredentialFields form={form} />
    </>
  );
}

interface MembersStepProps {
  offered: Family['results'];
  chosen: string[];
  choose: (ids: string[]) => void;
  mayChoose: boolean;
  isDiscovering: boolean;
  /** Present once discovery has stalled. */
  retry?: () => void;
}

export function MembersStep({
  offered,
  chosen,
  choose,
  mayChoose,
  isDiscovering,
  retry,
}: MembersStepProps): ReactElement {
  const open = offered
    .filter(({ is_onboarded }) => !is_onboarded)
    .map((account) => account.cloud_provider_account_id);
  const hasAll = chosen.length === open.length;
  return (
    <>
      {isDiscovering && <Spinner size="tiny" label={words.discovering} />}
      {retry && (
        <Notice
          tone="warning"
          actions={
            <Button size="small" onClick={retry}>
              {kitMessages.retry}
            </Button>
          }
        >
          {words.stalled}
        </Notice>
      )}
      <Stack $gap={0} role="group" aria-label={words.steps.members}>
        {open.length > 1 && (
          <Checkbox
            label={words.all}
            disabled={!mayChoose}
            checked={hasAll || (chosen.length > 0 && 'mixed')}
            onChange={() => choose(hasAll ? [] : open)}
          />
        )}
        {offered.map(({ cloud_provider_account_id: id, name, is_onboarded }) => (
          <Row key={id}>
            <Checkbox
              label={name}
              disabled={is_onboarded || !mayChoose}
              checked={is_onboarded || chosen.includes(id)}
              onChange={() => choose(toggled(chosen, id))}
            />
            <Spacer />
            {is_onboarded && <Muted>{onboarded.true}</Muted>}
            <Mono>{id}</Mono>
          </Row>
        ))}
      </Stack>
      {mayChoose && open.length > 0 && chosen.length === 0 && <Muted>{words.chooseSome}</Muted>}
    </>
  );
}
