import type { ReactElement } from 'react';
import { SIGN_IN_PATH } from '../../machines/session/return-address';
import { LinkButton } from '../kit/buttons';
import { Notice } from '../kit/notice';
import { Doorway, Titled } from './doorway';
import { sessionMessages } from './messages';

const { sso: words, password } = sessionMessages;

export default function SsoRefusedPage({ reason }: { reason: string }): ReactElement {
  return (
    <Doorway>
      <Titled title={words.refused}>
        <Notice tone="error">{words.reasons.get(reason) ?? words.unknownReason}</Notice>
        <LinkButton to={SIGN_IN_PATH} appearance="primary">
          {password.toSignIn}
        </LinkButton>
      </Titled>
    </Doorway>
  );
}
