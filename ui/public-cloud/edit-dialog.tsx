import type { ReactElement } from 'react';
import type { CloudAccount } from '../../api/public-cloud/accounts';
import { valuesOf } from '../../machines/public-cloud/account-values';
import { accountFormMachine, providerMachine } from '../../machines/public-cloud/accounts.machine';
import { Modal } from '../kit/modal';
import { Loaded } from '../kit/states';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { CredentialFields, DetailFields } from './account-fields';
import { cloudMessages, worded } from './messages';

const { edit: words } = cloudMessages;

export default function EditDialog({
  account,
  close,
}: {
  account: CloudAccount;
  close: () => void;
}): ReactElement {
  const form = useOwnForm(accountFormMachine, valuesOf(account), {
    close,
    success: () => words.saved,
  });
  return (
    <Modal
      {...form.modal}
      failure={worded(form.modal.failure)}
      title={words.title(account.name)}
      confirmLabel={words.save}
    >
      <Loaded resource={useResource(providerMachine, account.cloud_provider)}>
        {({ regions }) => <DetailFields form={form} regions={regions} />}
      </Loaded>
      <CredentialFields form={form} />
    </Modal>
  );
}
