import type { ReactElement } from 'react';
import { setCertOverride } from '../../api/reputation/scoped-overrides';
import { binaryLink } from '../../machines/investigate/links';
import type { Change } from '../../machines/kit/confirm.machine';
import * as flows from '../../machines/reputation/settings.machine';
import { describeReputation } from '../investigate/field-words';
import { Card } from '../kit/card';
import { ChoiceField } from '../kit/choice-field';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { Mono, TextLink } from '../kit/layout';
import { Modal } from '../kit/modal';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { TextField } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { policyMessages } from '../policies/messages';
import { PolicyField } from '../policies/policy-field';
import { PolicyLink } from '../policies/policy-link';
import { reputationMessages } from './messages';
import { REPUTATION_CHOICES } from './reputation-choices';
import { ReputationFrame } from './reputation-frame';

const { scoped: words, labels, removal } = reputationMessages;
const requires = setCertOverride.access;

export default function ScopedOverridesPage(): ReactElement {
  return (
    <ReputationFrame>
      <Card
        title={words.certificates}
        hint={words.certificatesHint}
        actions={
          <DialogButton requires={requires} dialog={(close) => <CertificateDialog close={close} />}>
            {words.addCertificate}
          </DialogButton>
        }
      >
        <Loaded resource={useResource(flows.certOverridesMachine, undefined)}>
          {({ entries }) => (
            <RowsTable
              rows={entries}
              keyOf={({ entryId }) => entryId}
              empty={words.noCertificates}
              columns={{
                [labels.signedBy]: ({ signedBy }) => signedBy,
                [labels.reputation]: ({ reputation }) => describeReputation(reputation),
              }}
              actions={(entry) => (
                <Remove subject={entry.signedBy} change={flows.certOverrideRemoval(entry)} />
              )}
            />
          )}
        </Loaded>
      </Card>
      <Card
        title={words.policies}
        hint={words.policiesHint}
        actions={
          <DialogButton requires={requires} dialog={(close) => <PolicyDialog close={close} />}>
            {words.addPolicy}
          </DialogButton>
        }
      >
        <Loaded resource={useResource(flows.policyOverridesMachine, undefined)}>
          {({ entries }) => (
            <RowsTable
              rows={entries}
              keyOf={({ id }) => id}
              empty={words.noPolicies}
              columns={{
                [policyMessages.policy]: ({ policyId, policyName }) => (
                  <PolicyLink id={policyId} name={policyName} />
                ),
                [labels.hash]: ({ sha256Hash }) => (
                  <TextLink href={binaryLink(sha256Hash)}>
                    <Mono>{sha256Hash}</Mono>
                  </TextLink>
                ),
                [labels.reputation]: ({ reputation }) => describeReputation(reputation),
              }}
              actions={(entry) => (
                <Remove subject={entry.sha256Hash} change={flows.policyOverrideRemoval(entry)} />
              )}
            />
          )}
        </Loaded>
      </Card>
    </ReputationFrame>
  );
}

function Remove({ subject, change }: { subject: string; change: Change }): ReactElement {
  return (
    <ConfirmButton
      size="small"
      appearance="subtle"
      requires={requires}
      question={() => ({
        title: words.removeTitle,
        confirmLabel: removal.button,
        change,
        success: words.removed,
        children: words.removeEffect(subject),
      })}
    >
      {removal.button}
    </ConfirmButton>
  );
}

function CertificateDialog({ close }: { close: () => void }): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    flows.certOverrideFormMachine,
    { signedBy: '', reputation: 'NOT_LISTED' },
    { close, success: () => words.saved },
  );
  return (
    <Modal {...modal} title={words.addCertificate} confirmLabel={words.save}>
      <TextField
        label={labels.signedBy}
        value={values.signedBy}
        change={(signedBy) => change({ signedBy })}
        problem={problemWith('signedBy')}
      />
      <ChoiceField
        label={labels.reputation}
        choices={REPUTATION_CHOICES}
        value={values.reputation}
        choose={(reputation) => change({ reputation })}
      />
    </Modal>
  );
}

function PolicyDialog({ close }: { close: () => void }): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    flows.policyOverrideFormMachine,
    { policyId: undefined, sha256Hash: '', reputation: 'COMPANY_WHITE_LIST' },
    { close, success: () => words.saved },
  );
  return (
    <Modal {...modal} title={words.addPolicy} confirmLabel={words.save}>
      <PolicyField<undefined>
        value={values.policyId}
        otherChoices={[{ value: undefined, label: words.choosePolicy }]}
        choose={(policyId) => change({ policyId })}
        problem={problemWith('policyId')}
      />
      <TextField
        label={labels.hash}
        hint={reputationMessages.add.hashHint}
        value={values.sha256Hash}
        change={(sha256Hash) => change({ sha256Hash })}
        problem={problemWith('sha256Hash')}
      />
      <ChoiceField
        label={labels.reputation}
        choices={REPUTATION_CHOICES}
        value={values.reputation}
        choose={(reputation) => change({ reputation })}
      />
    </Modal>
  );
}
