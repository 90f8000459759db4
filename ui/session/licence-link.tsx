import { Link } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import type { Licence } from '../../api/session/licence';
import { licencesMachine } from '../../machines/session/account.machine';
import { InfoDialog } from '../kit/info-dialog';
import { Muted, Paragraph } from '../kit/layout';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { sessionMessages } from './messages';

const { licence: words } = sessionMessages;

export function LicenceLink(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Link as="button" onClick={() => setOpen(true)}>
        {words.read}
      </Link>
      {isOpen && <LicenceDialog close={() => setOpen(false)} />}
    </>
  );
}

function LicenceDialog({ close }: { close: () => void }): ReactElement {
  return (
    <InfoDialog title={words.title} close={close}>
      <Loaded resource={useResource(licencesMachine, undefined)}>
        {({ eulas }) => eulas.map((licence) => <LicenceText key={licence.version} {...licence} />)}
      </Loaded>
    </InfoDialog>
  );
}

export function LicenceText({ version, paragraphs }: Licence): ReactElement {
  return (
    <>
      <Muted>{words.version(version)}</Muted>
      {paragraphs.map((paragraph) => (
        <Paragraph key={paragraph}>{paragraph}</Paragraph>
      ))}
    </>
  );
}
