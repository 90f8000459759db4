import { useSelector } from '@xstate/react';
import { useState, type ReactElement } from 'react';
import { providerAccess } from '../../api/reports/reports';
import { templateFormMachine, templateMachine } from '../../machines/reports/reports.machine';
import { testEmailMachine } from '../../machines/reports/test-email.machine';
import { organisationListMachine } from '../../machines/support/organisations.machine';
import { Card } from '../kit/card';
import { ChoiceField } from '../kit/choice-field';
import { DialogButton } from '../kit/dialog-button';
import { FileField } from '../kit/file-field';
import { formatDateTime } from '../kit/format';
import { CodeBlock } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { Loaded } from '../kit/states';
import { TextField } from '../kit/text-field';
import { useFlow } from '../kit/use-flow';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { reportMessages } from './messages';

const { template: words, test } = reportMessages;

export function TemplateCard(): ReactElement {
  const resource = useResource(templateMachine, undefined);
  const uploaded = resource.data?.upload_time;
  const actions = (
    <>
      <DialogButton
        requires={providerAccess}
        size="small"
        dialog={(close) => <TestDialog close={close} />}
      >
        {test.button}
      </DialogButton>
      <DialogButton
        requires={providerAccess}
        size="small"
        dialog={(close) => <UploadDialog close={close} />}
      >
        {words.upload}
      </DialogButton>
    </>
  );
  return (
    <Card
      title={words.title}
      hint={uploaded ? words.uploaded(formatDateTime(uploaded)) : words.builtIn}
      actions={actions}
    >
      <Loaded resource={resource}>{({ html }) => <CodeBlock>{html}</CodeBlock>}</Loaded>
    </Card>
  );
}

function UploadDialog({ close }: { close: () => void }): ReactElement {
  const form = useOwnForm(
    templateFormMachine,
    { file: undefined },
    { close, success: () => words.done },
  );
  return (
    <Modal {...form.modal} title={words.uploadTitle} confirmLabel={words.confirm}>
      <FileField label={words.file} hint={words.fileHint} form={form} />
    </Modal>
  );
}

function TestDialog({ close }: { close: () => void }): ReactElement {
  const actor = useFlow(testEmailMachine, {});
  const state = useSelector(actor, (snapshot) => snapshot);
  const customers = useResource(organisationListMachine, 'CUSTOMER');
  const [email_address, setAddress] = useState('');
  const [chosen, choose] = useState<string>();
  const org_key = chosen ?? customers.data?.results[0]?.org_key ?? '';
  const isBusy = state.matches('sending');
  const { sent, failure } = isBusy ? {} : state.context;
  const isAboutAddress = failure?.field === 'email_address';
  return (
    <Modal
      title={test.title}
      confirmLabel={test.send}
      isBusy={isBusy}
      failure={isAboutAddress ? undefined : failure}
      cancel={close}
      confirm={() => actor.send({ type: 'test.requested', email_address, org_key })}
    >
      <TextField
        label={reportMessages.address}
        value={email_address}
        change={setAddress}
        problem={isAboutAddress ? failure.message : undefined}
      />
      <Loaded resource={customers}>
        {({ results }) => (
          <ChoiceField
            label={test.customer}
            choices={results.map(({ org_key: value, name }) => ({ value, label: name }))}
            value={org_key}
            choose={choose}
          />
        )}
      </Loaded>
      {sent && <Notice tone="success">{test.outcomes[sent.status](sent.subject)}</Notice>}
    </Modal>
  );
}
