import type { ReactElement } from 'react';
import type { Registration } from '../../api/access/users';
import { Copyable } from '../kit/copyable';
import { InfoDialog } from '../kit/info-dialog';
import { Notice } from '../kit/notice';
import { userMessages as words } from './messages';

export type Arrival = Pick<Registration, 'invitation' | 'password'> & { title: string };

const TONES = { SENT: 'success', OUTBOX: 'info', FAILED: 'error' } as const;

/** Says how a user who has just been added or invited will get in. */
export function ArrivalDialog({
  arrival,
  close,
}: {
  arrival: Arrival;
  close: () => void;
}): ReactElement {
  const { title, invitation, password } = arrival;
  return (
    <InfoDialog title={title} close={close}>
      {invitation && <Notice tone={TONES[invitation]}>{words.invitations[invitation]}</Notice>}
      {password && (
        <>
          <Notice tone="warning">{words.passwordOnce}</Notice>
          <Copyable label={words.password} value={password} />
        </>
      )}
      {!invitation && !password && <Notice tone="info">{words.ssoOnly}</Notice>}
    </InfoDialog>
  );
}
