import type { ReactElement } from 'react';
import { TRIAGE_KEYS } from '../../machines/alerts/triage-keys';
import { Mono, Muted } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Modal } from '../kit/modal';
import { RowsTable } from '../kit/simple-table';
import { panelMessages } from './panel-messages';

const { shortcuts: words } = panelMessages;

export default function ShortcutsDialog({ close }: { close: () => void }): ReactElement {
  return (
    <Modal title={words.title} confirmLabel={kitMessages.dismiss} confirm={close}>
      <RowsTable
        rows={Object.entries(TRIAGE_KEYS)}
        keyOf={([key]) => key}
        columns={{
          [words.key]: ([key]) => <Mono as="kbd">{key}</Mono>,
          [words.does]: ([, command]) => words.commands[command],
        }}
      />
      <Muted>{words.hint}</Muted>
    </Modal>
  );
}
