import type { ReactElement, ReactNode } from 'react';
import {
  deleteCanaryFiles,
  uploadCanaryFile,
  type CanaryFile,
} from '../../api/support/configuration';
import {
  canariesMachine,
  canaryDeletion,
  canaryFormMachine,
} from '../../machines/support/configuration.machine';
import type { Named } from '../../machines/support/organisations.machine';
import { Card } from '../kit/card';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { FileField } from '../kit/file-field';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { Reported } from '../kit/values';
import { supportMessages } from './messages';

const { canaries: words, labels } = supportMessages;

export function CanariesCard({ org_key }: Named): ReactElement {
  const resource = useResource(canariesMachine, { org_key });
  const upload = (
    <DialogButton
      requires={uploadCanaryFile.access}
      size="small"
      dialog={(close) => <UploadDialog org_key={org_key} close={close} />}
    >
      {words.upload}
    </DialogButton>
  );
  const deleteButton = ({ name }: CanaryFile): ReactNode => (
    <ConfirmButton
      requires={deleteCanaryFiles.access}
      size="small"
      question={() => ({
        title: words.removeTitle(name),
        confirmLabel: words.removeConfirm,
        change: canaryDeletion(org_key, name),
        success: words.removed,
        children: <Paragraph>{words.removeDetail}</Paragraph>,
      })}
    >
      {words.remove}
    </ConfirmButton>
  );
  return (
    <Card
      title={words.title}
      hint={resource.data && words.hint(resource.data.folder)}
      actions={upload}
    >
      <Loaded resource={resource}>
        {({ files }) => (
          <RowsTable
            rows={files}
            keyOf={({ name }) => name}
            empty={words.none}
            columns={{
              [labels.name]: ({ name }) => <Reported value={name} />,
              [words.size]: ({ size }) => words.bytes(size),
            }}
            actions={deleteButton}
          />
        )}
      </Loaded>
    </Card>
  );
}

function UploadDialog({ org_key, close }: Named & { close: () => void }): ReactElement {
  const form = useOwnForm(
    canaryFormMachine,
    { org_key, file: undefined },
    { close, success: () => words.uploaded },
  );
  return (
    <Modal {...form.modal} title={words.uploadTitle} confirmLabel={words.confirm}>
      <FileField label={words.file} hint={words.fileHint} form={form} />
    </Modal>
  );
}
