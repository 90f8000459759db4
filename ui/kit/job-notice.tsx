import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { kitMessages } from './messages';
import { Notice } from './notice';

interface JobNoticeProps {
  /** The state of a bulk action. */
  state: string;
  working: string;
  send: (event: { type: 'job.rechecked' | 'job.dismissed' }) => void;
}

export function JobNotice({ state, working, send }: JobNoticeProps): ReactNode {
  if (state === 'tracking') return <Notice tone="info">{working}</Notice>;
  if (state !== 'overdue') return null;
  const actions = (
    <>
      <Button size="small" onClick={() => send({ type: 'job.rechecked' })}>
        {kitMessages.job.recheck}
      </Button>
      <Button size="small" onClick={() => send({ type: 'job.dismissed' })}>
        {kitMessages.dismiss}
      </Button>
    </>
  );
  return (
    <Notice tone="warning" actions={actions}>
      {kitMessages.job.overdue}
    </Notice>
  );
}
