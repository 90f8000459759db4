import type { ReactElement } from 'react';
import { usesLab } from '../../api/lab/access';
import { FIRST_SNAPSHOT } from '../../api/lab/snapshots';
import {
  deletingSnapshot,
  resetting,
  restoring,
  snapshotFormMachine,
  snapshotListMachine,
} from '../../machines/lab/snapshots.machine';
import { Card } from '../kit/card';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { formatMegabytes } from '../kit/format';
import { Muted, Paragraph, Row } from '../kit/layout';
import { Modal } from '../kit/modal';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { Time } from '../kit/values';
import { LabFrame } from './lab-frame';
import { labMessages, snapshotMessages as words } from './messages';

const { labels } = words;

export default function SnapshotsPage(): ReactElement {
  const actions = (
    <>
      <ConfirmButton
        requires={usesLab}
        question={() => ({
          title: words.resetTitle,
          confirmLabel: words.resetConfirm,
          change: resetting,
          success: words.resetDone,
          children: <Paragraph>{`${words.loses} ${words.resetDetail}`}</Paragraph>,
        })}
      >
        {words.reset}
      </ConfirmButton>
      <DialogButton
        requires={usesLab}
        appearance="primary"
        dialog={(close) => <SaveDialog close={close} />}
      >
        {words.save}
      </DialogButton>
    </>
  );
  return (
    <LabFrame>
      <Card title={labMessages.tabs.snapshots} hint={words.hint} actions={actions}>
        <Loaded resource={useResource(snapshotListMachine, undefined)}>
          {({ results }) => (
            <RowsTable
              rows={results}
              keyOf={({ name }) => name}
              empty={words.none}
              columns={{
                [labels.name]: ({ name }) => name,
                [labels.saved]: ({ create_time }) => <Time value={create_time} />,
                [labels.size]: ({ size_bytes }) => formatMegabytes(size_bytes),
              }}
              actions={({ name }) => <SnapshotActions name={name} />}
            />
          )}
        </Loaded>
      </Card>
    </LabFrame>
  );
}

function SnapshotActions({ name }: { name: string }): ReactElement {
  return (
    <Row>
      <ConfirmButton
        requires={usesLab}
        size="small"
        question={() => ({
          title: words.restoreTitle(name),
          confirmLabel: words.restoreConfirm,
          change: restoring(name),
          success: words.restored,
          children: <Paragraph>{words.loses}</Paragraph>,
        })}
      >
        {words.restore}
      </ConfirmButton>
      {name === FIRST_SNAPSHOT ? (
        <Muted>{words.first}</Muted>
      ) : (
        <ConfirmButton
          requires={usesLab}
          size="small"
          question={() => ({
            title: words.removeTitle(name),
            confirmLabel: words.removeConfirm,
            change: deletingSnapshot(name),
            success: words.removed,
            children: <Paragraph>{words.removeDetail}</Paragraph>,
          })}
        >
          {words.remove}
        </ConfirmButton>
      )}
    </Row>
  );
}

function SaveDialog({ close }: { close: () => void }): ReactElement {
  const form = useOwnForm(snapshotFormMachine, { name: '' }, { close, success: () => words.saved });
  return (
    <Modal {...form.modal} title={words.save} confirmLabel={words.save}>
      <TextField label={labels.name} hint={words.nameHint} {...textOf(form, 'name')} />
    </Modal>
  );
}
