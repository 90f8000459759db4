import type { ReactElement } from 'react';
import {
  addRecipient,
  providerAccess,
  setReportConfiguration,
  type Recipient,
} from '../../api/reports/reports';
import {
  recipientFormMachine,
  recipientRemoval,
  recipientsMachine,
  reportSettingsMachine,
  settingsChange,
} from '../../machines/reports/reports.machine';
import { useCan } from '../kit/access';
import { Card, CardColumns } from '../kit/card';
import { ChangeSwitch } from '../kit/change-switch';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { Paragraph, Row, Stack } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Page } from '../kit/page';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { reportMessages } from './messages';
import { TemplateCard } from './template-card';

const { recipients: words, settings } = reportMessages;

export default function ReportsPage(): ReactElement {
  return (
    <Page title={reportMessages.title}>
      <CardColumns>
        <RecipientsCard />
        <SettingsCard />
      </CardColumns>
      {useCan(providerAccess) && <TemplateCard />}
    </Page>
  );
}

function RecipientsCard(): ReactElement {
  const add = (
    <DialogButton
      requires={addRecipient.access}
      size="small"
      dialog={(close) => <RecipientDialog close={close} />}
    >
      {words.add}
    </DialogButton>
  );
  return (
    <Card title={words.title} hint={words.hint} actions={add}>
      <Loaded resource={useResource(recipientsMachine, undefined)}>
        {({ results }) => (
          <RowsTable
            rows={results}
            keyOf={({ id }) => id}
            empty={words.none}
            columns={{
              [reportMessages.address]: ({ email_address }) => email_address,
            }}
            actions={(recipient) => <Actions recipient={recipient} />}
          />
        )}
      </Loaded>
    </Card>
  );
}

function Actions({ recipient }: { recipient: Recipient }): ReactElement {
  return (
    <Row>
      <DialogButton
        requires={addRecipient.access}
        size="small"
        dialog={(close) => <RecipientDialog recipient={recipient} close={close} />}
      >
        {words.edit}
      </DialogButton>
      <ConfirmButton
        requires={addRecipient.access}
        size="small"
        question={() => ({
          title: words.removeTitle(recipient.email_address),
          confirmLabel: words.removeConfirm,
          change: recipientRemoval(recipient.id),
          success: words.removed,
          children: <Paragraph>{words.removeDetail}</Paragraph>,
        })}
      >
        {words.remove}
      </ConfirmButton>
    </Row>
  );
}

function RecipientDialog({
  recipient,
  close,
}: {
  recipient?: Recipient;
  close: () => void;
}): ReactElement {
  const form = useOwnForm(recipientFormMachine, recipient ?? { email_address: '' }, {
    close,
    success: () => words.saved,
  });
  return (
    <Modal
      {...form.modal}
      title={recipient ? words.editTitle : words.add}
      confirmLabel={words.save}
    >
      <TextField label={reportMessages.address} {...textOf(form, 'email_address')} />
    </Modal>
  );
}

function SettingsCard(): ReactElement {
  const requires = setReportConfiguration.access;
  return (
    <Card title={settings.title}>
      <Loaded resource={useResource(reportSettingsMachine, undefined)}>
        {(saved) => (
          <Stack $gap={0}>
            <ChangeSwitch
              label={settings.companyName}
              requires={requires}
              isOn={saved.includeCompanyNameInReports}
              change={(isOn) => settingsChange({ includeCompanyNameInReports: isOn })}
            />
            <ChangeSwitch
              label={settings.announcements}
              requires={requires}
              isOn={saved.announcementsEnabled}
              change={(isOn) => settingsChange({ announcementsEnabled: isOn })}
            />
          </Stack>
        )}
      </Loaded>
    </Card>
  );
}
