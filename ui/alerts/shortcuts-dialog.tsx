import type { ReactElement } from 'react';
import { TRIAGE_KEYS } from '../../machines/alerts/triage-keys';
import { Mono, Muted } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Modal } from '../kit/modal';
import { SimpleTable } from '../kit/simple-table';
import { panelMessages } from './panel-messages';

const { shortcuts: words } = panelMessages;

export default function ShortcutsDialog({ close }: { close: () => void }): ReactElement {
  return (
    <Modal title={words.title} confirmLabel={kitMessages.dismiss} confirm={close}>
      <SimpleTable>
        <thead>
          <tr>
            <th scope="col">{words.key}</th>
            <th scope="col">{words.does}</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(TRIAGE_KEYS).map(([key, command]) => (
            <tr key={key}>
              <td>
                <Mono as="kbd">{key}</Mono>
              </td>
              <td>{words.commands[command]}</td>
            </tr>
          ))}
        </tbody>
      </SimpleTable>
      <Muted>{words.hint}</Muted>
    </Modal>
  );
}
