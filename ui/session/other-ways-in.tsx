import { Button, Link } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import {
  forgotPasswordMachine,
  singleSignOnMachine,
} from '../../machines/session/passwords.machine';
import { Paragraph, Row, Spacer } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { sessionMessages } from './messages';

const { forgot, sso, signIn } = sessionMessages;

interface OtherWaysInProps {
  /** Known when a session has expired, and its page is waiting behind this form. */
  knownUsername: string | undefined;
  resume: () => void;
}

interface DialogProps {
  email: string;
  close: () => void;
}

export function OtherWaysIn({ knownUsername, resume }: OtherWaysInProps): ReactElement {
  const [open, setOpen] = useState<'forgot' | 'sso'>();
  const [isMailed, setMailed] = useState(false);
  const [providerUrl, setProviderUrl] = useState<string>();
  const dialog = { email: knownUsername ?? '', close: () => setOpen(undefined) };
  return (
    <>
      <Row>
        <Link as="button" onClick={() => setOpen('sso')}>
          {sso.open}
        </Link>
        <Spacer />
        <Link as="button" onClick={() => setOpen('forgot')}>
          {forgot.open}
        </Link>
      </Row>
      {isMailed && <Notice tone="success">{forgot.sent}</Notice>}
      {providerUrl && (
        <>
          <Notice tone="info">{sso.otherTab}</Notice>
          <Row>
            <Button as="a" href={providerUrl} target="_blank" rel="noopener">
              {sso.openTab}
            </Button>
            <Button onClick={resume}>{sso.resume}</Button>
          </Row>
        </>
      )}
      {open === 'forgot' && <ForgotDialog {...dialog} mailed={() => setMailed(true)} />}
      {open === 'sso' && (
        <SsoDialog
          {...dialog}
          go={(url) => (knownUsername ? setProviderUrl(url) : location.assign(url))}
        />
      )}
    </>
  );
}

function ForgotDialog({
  email,
  close,
  mailed,
}: DialogProps & { mailed: () => void }): ReactElement {
  const form = useOwnForm(forgotPasswordMachine, { email }, { close, submitted: mailed });
  return (
    <Modal {...form.modal} title={forgot.title} confirmLabel={forgot.confirm}>
      <Paragraph>{forgot.detail}</Paragraph>
      <TextField
        label={signIn.email}
        type="email"
        autoComplete="username"
        {...textOf(form, 'email')}
      />
    </Modal>
  );
}

function SsoDialog({
  email,
  close,
  go,
}: DialogProps & { go: (url: string) => void }): ReactElement {
  const form = useOwnForm(
    singleSignOnMachine,
    { email },
    { close, submitted: ({ url }) => go(url) },
  );
  return (
    <Modal {...form.modal} title={sso.title} confirmLabel={sso.confirm}>
      <Paragraph>{sso.detail}</Paragraph>
      <TextField
        label={signIn.email}
        type="email"
        autoComplete="username"
        {...textOf(form, 'email')}
      />
    </Modal>
  );
}
