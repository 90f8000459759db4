import type { ReactElement } from 'react';
import type { LiveSession } from '../../api/live-response/sessions';
import { sessionCommandsMachine } from '../../machines/live-response/reference.machine';
import { enumToWords, revealControls } from '../kit/format';
import { InfoDialog } from '../kit/info-dialog';
import { Mono, Muted, Stack } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported, Time } from '../kit/values';
import { liveMessages } from './messages';

const { sent: words } = liveMessages;

interface CommandsDialogProps {
  session: LiveSession;
  close: () => void;
}

export function CommandsDialog({ session, close }: CommandsDialogProps): ReactElement {
  return (
    <InfoDialog title={words.title(revealControls(session.device_name))} close={close}>
      <Loaded resource={useResource(sessionCommandsMachine, session.id)}>
        {(commands) => (
          <Stack role="group" aria-label={words.heading} tabIndex={0}>
            <RowsTable
              rows={commands.toReversed()}
              keyOf={({ id }) => id}
              empty={words.none}
              columns={{
                [words.command]: ({ input }) => (
                  <Mono style={{ overflowWrap: 'anywhere' }}>
                    {revealControls(`${input.name} ${input.object}`)}
                  </Mono>
                ),
                [words.by]: ({ username, create_time }) => (
                  <Stack $gap={0}>
                    <Reported value={username} />
                    <Muted>
                      <Time isShort value={create_time} />
                    </Muted>
                  </Stack>
                ),
                [liveMessages.chooser.status]: ({ status }) => enumToWords(status),
              }}
            />
          </Stack>
        )}
      </Loaded>
    </InfoDialog>
  );
}
