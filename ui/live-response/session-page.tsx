import { Badge, Button } from '@fluentui/react-components';
import { ArrowDownload20Regular, Copy20Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import { useParams } from 'wouter';
import type { SnapshotFrom } from 'xstate';
import type { ErrorCode } from '../../api/live-response/error-codes';
import { closeLiveSession, openLiveSession } from '../../api/live-response/sessions';
import { deviceMachine } from '../../machines/inventory/device-details.machine';
import { deviceLink } from '../../machines/inventory/links';
import { liveSessionMachine } from '../../machines/live-response/live-session.machine';
import { errorCodesMachine } from '../../machines/live-response/reference.machine';
import { terminalMachine } from '../../machines/live-response/terminal.machine';
import { ChangeButton, LinkButton } from '../kit/buttons';
import { revealControls } from '../kit/format';
import { Muted, Row, Spacer } from '../kit/layout';
import { FailureNotice, Notice } from '../kit/notice';
import { Page } from '../kit/page';
import { useCopy } from '../kit/use-copy';
import { useFlow, useServices } from '../kit/use-flow';
import { useResource } from '../kit/use-resource';
import { entryText } from './entry-text';
import { liveMessages as words } from './messages';
import { Terminal } from './terminal';

type SessionState = SnapshotFrom<typeof liveSessionMachine>;

const NO_CODES: ErrorCode[] = [];
const STATUS_COLORS = {
  disconnected: 'informative',
  opening: 'brand',
  pending: 'brand',
  active: 'success',
  closing: 'informative',
} as const;

export default function SessionPage(): ReactElement {
  const { id = '' } = useParams();
  const deviceId = /^\d{1,15}$/.test(id) ? Number(id) : undefined;
  const session = useFlow(liveSessionMachine, { deviceId });
  const terminal = useFlow(terminalMachine, {
    reportLoss: () => session.send({ type: 'session.lost' }),
  });
  const state = useSelector(session, (snapshot) => snapshot);
  const device = useResource(deviceMachine, { device_id: id }).data;
  const codes = useResource(errorCodesMachine, undefined).data?.results ?? NO_CODES;
  const [copy, { saveFile }] = [useCopy(), useServices()];

  const status = statusOf(state);
  const transcript = (): string =>
    terminal
      .getSnapshot()
      .context.screen.entries.map((entry) => `${entryText(entry, codes)}\n`)
      .join('');
  const actions = (
    <>
      {device && <LinkButton to={deviceLink(id)}>{words.devicePage}</LinkButton>}
      {status === 'disconnected' ? (
        <ChangeButton
          requires={openLiveSession.access}
          appearance="primary"
          onClick={() => session.send({ type: 'session.requested' })}
        >
          {words.connect}
        </ChangeButton>
      ) : (
        <ChangeButton
          requires={closeLiveSession.access}
          disabled={!state.can({ type: 'session.ended' })}
          onClick={() => session.send({ type: 'session.ended' })}
        >
          {words.end}
        </ChangeButton>
      )}
    </>
  );

  return (
    <Page
      title={device ? words.titleOn(revealControls(device.name)) : words.title}
      actions={actions}
    >
      <Row>
        <Badge role="status" appearance="tint" color={STATUS_COLORS[status]}>
          {words.statuses[status]}
        </Badge>
        <Muted>{device?.data_origin === 'SIMULATED' && words.simulated}</Muted>
        <Spacer />
        <Button
          size="small"
          appearance="subtle"
          icon={<Copy20Regular />}
          onClick={() => copy(transcript())}
        >
          {words.copy}
        </Button>
        <Button
          size="small"
          appearance="subtle"
          icon={<ArrowDownload20Regular />}
          onClick={() => saveFile(new File([transcript()], `live-response-${deviceId}.txt`))}
        >
          {words.transcript}
        </Button>
      </Row>
      <SessionNotice state={state} />
      <Terminal
        actor={terminal}
        session={status === 'active' ? state.context.session : undefined}
        codes={codes}
      />
    </Page>
  );
}

function statusOf(state: SessionState): keyof typeof STATUS_COLORS {
  if (typeof state.value === 'string') return state.value;
  return 'active' in state.value ? 'active' : 'pending';
}

function SessionNotice({ state }: { state: SessionState }): ReactNode {
  const { session, problem } = state.context;
  if (state.matches('pending')) {
    const reason = session?.pending_reason ?? 'AWAITING_CHECK_IN';
    return (
      <Notice tone={reason === 'DEVICE_OFFLINE' ? 'warning' : 'info'}>
        {words.pending[reason]}
      </Notice>
    );
  }
  if (!problem) return null;
  return typeof problem === 'string' ? (
    <Notice tone="error">{words.problems[problem]}</Notice>
  ) : (
    <FailureNotice failure={problem} />
  );
}
