import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { setPasswordMachine } from '../../machines/session/passwords.machine';
import { SIGN_IN_PATH } from '../../machines/session/return-address';
import { LinkButton } from '../kit/buttons';
import { Paragraph, Stack } from '../kit/layout';
import { FailureNotice, Notice } from '../kit/notice';
import { useOwnForm } from '../kit/use-form';
import { Doorway, Titled } from './doorway';
import { sessionMessages } from './messages';
import { NewPasswordFields } from './password-fields';

const words = sessionMessages.password;

/** Where the link of an invitation, or of a reset, leads. */
export default function SetPasswordPage({
  token,
  isInvitation,
}: {
  token: string;
  isInvitation?: true;
}): ReactElement {
  const [username, setUsername] = useState<string>();
  const form = useOwnForm(
    setPasswordMachine,
    { token, password: '', repeated: '' },
    { submitted: (answer) => setUsername(answer.username) },
  );
  const { confirm, isBusy, failure } = form.modal;
  return (
    <Doorway>
      <Titled title={isInvitation ? words.invitation : words.reset}>
        {username ? (
          <Notice tone="success">{words.done(username)}</Notice>
        ) : (
          <form
            noValidate
            onSubmit={(event) => {
              event.preventDefault();
              confirm();
            }}
          >
            <Stack>
              <Paragraph>{isInvitation ? words.invitationDetail : words.resetDetail}</Paragraph>
              <NewPasswordFields form={form} />
              {failure && <FailureNotice failure={failure} />}
              <Button type="submit" appearance="primary" disabledFocusable={isBusy}>
                {words.save}
              </Button>
            </Stack>
          </form>
        )}
        <LinkButton to={SIGN_IN_PATH} appearance={username ? 'primary' : 'subtle'}>
          {words.toSignIn}
        </LinkButton>
      </Titled>
    </Doorway>
  );
}
