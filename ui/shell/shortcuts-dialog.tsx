import { tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Eyebrow, HAIRLINE, Muted } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Modal } from '../kit/modal';
import { shortcutMessages as words } from './shortcut-messages';

const Places = styled.div`
  columns: 2;
  column-gap: 32px;

  section {
    break-inside: avoid;
  }

  dl {
    display: grid;
    grid-template-columns: 128px 1fr;
    gap: 6px 12px;
    margin: 8px 0 20px;
  }

  dd {
    margin: 0;
  }

  kbd {
    margin-right: 4px;
    padding: 1px 5px;
    border: ${HAIRLINE};
    border-radius: ${tokens.borderRadiusMedium};
    background: ${tokens.colorNeutralBackground3};
    font: 12px ${tokens.fontFamilyMonospace};
  }
`;

export default function ShortcutsDialog({ close }: { close: () => void }): ReactElement {
  return (
    <Modal title={words.title} confirmLabel={kitMessages.close} confirm={close} isWide>
      <Places>
        {Object.entries(words.places).map(([place, shortcuts]) => (
          <section key={place}>
            <Eyebrow>{place}</Eyebrow>
            <dl>
              {shortcuts.flatMap(([keys, does]) => [
                <dt key={keys}>
                  {keys.split(' ').map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>,
                <dd key={does}>{does}</dd>,
              ])}
            </dl>
          </section>
        ))}
      </Places>
      <Muted>{words.mac}</Muted>
    </Modal>
  );
}
