import { Badge, tokens } from '@fluentui/react-components';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import {
  addAlertNote,
  deleteAlertNote,
  markAlertNotesRead,
  type Note,
  type NoteThread,
} from '../../api/alerts/notes';
import {
  deletingNote,
  markingRead,
  notesMachine,
  unreadIds,
  type NoteSubject,
} from '../../machines/alerts/notes.machine';
import { useCan, useIsReadOnly } from '../kit/access';
import { ChangeButton } from '../kit/buttons';
import { describeActor } from '../kit/describe-actor';
import { ConfirmButton } from '../kit/dialog-button';
import { Muted, PlainList, Row, Spacer, Stack, Truncated } from '../kit/layout';
import { Loaded } from '../kit/states';
import { useInstantChange } from '../kit/use-instant-change';
import { useResource } from '../kit/use-resource';
import { StatusBadge, Time } from '../kit/values';
import { verdictMessages } from '../mdr/verdict-messages';
import { NoteComposer } from './note-composer';
import { panelMessages } from './panel-messages';

const { notes: words } = panelMessages;

export const Thread = styled.li`
  display: grid;
  gap: 8px;
  margin-bottom: 8px;
  padding: 10px 12px 6px;
  border-radius: ${tokens.borderRadiusLarge};
  background: ${tokens.colorNeutralBackground2};
  font-size: 13px;

  > :not(:first-child) {
    padding-left: 12px;
    border-left: 2px solid ${tokens.colorNeutralStroke2};
  }

  p {
    margin: 0;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  time {
    white-space: nowrap;
  }
`;

/** Threaded notes on an alert, a threat, or anything else that the alert routes serve. */
export function Notes({ subject }: { subject: NoteSubject }): ReactElement {
  const resource = useResource(notesMachine, subject);
  const isReadOnly = useIsReadOnly();
  const canAdd = useCan(addAlertNote.access) && !isReadOnly;
  const { make, isSaving } = useInstantChange();
  // A form ends with its note, so each further note needs a new one.
  const [notesWritten, setNotesWritten] = useState(0);
  const unread = unreadIds(resource.data?.results ?? []);

  return (
    <Stack>
      {unread.length > 0 && (
        <Row>
          <ChangeButton
            requires={markAlertNotesRead.access}
            size="small"
            disabled={isSaving}
            onClick={() => make(markingRead(subject, unread), { failure: words.notMarked })}
          >
            {words.markRead(unread.length)}
          </ChangeButton>
        </Row>
      )}
      <Loaded resource={resource}>
        {({ results }) =>
          results.length === 0 ? (
            <Muted>{words.none}</Muted>
          ) : (
            <PlainList>
              {results.map((thread) => (
                <NoteWithReplies key={thread.id} subject={subject} note={thread} />
              ))}
            </PlainList>
          )
        }
      </Loaded>
      {canAdd && (
        <NoteComposer
          key={notesWritten}
          subject={subject}
          close={() => setNotesWritten(notesWritten + 1)}
        />
      )}
    </Stack>
  );
}

function NoteWithReplies({
  subject,
  note,
}: {
  subject: NoteSubject;
  note: NoteThread;
}): ReactElement {
  const [isReplying, setReplying] = useState(false);
  return (
    <Thread>
      <NoteView
        subject={subject}
        note={note}
        replies={note.thread.filter(({ source }) => source === 'CUSTOMER').length}
      >
        {note.thread_lock ? (
          <StatusBadge tone="quiet">{verdictMessages.customer.locked}</StatusBadge>
        ) : (
          <ChangeButton
            requires={addAlertNote.access}
            size="small"
            appearance="subtle"
            onClick={() => setReplying(true)}
          >
            {words.reply}
          </ChangeButton>
        )}
      </NoteView>
      {note.thread.map((reply) => (
        <NoteView key={reply.id} subject={subject} note={reply} replies={0} />
      ))}
      {isReplying && (
        <NoteComposer subject={subject} parentId={note.id} close={() => setReplying(false)} />
      )}
    </Thread>
  );
}

interface NoteViewProps {
  subject: NoteSubject;
  note: Note;
  replies: number;
  children?: ReactNode;
}

function NoteView({ subject, note, replies, children }: NoteViewProps): ReactElement {
  return (
    <Stack $gap={4}>
      <Row>
        <Truncated as="strong">{describeActor(note.author)}</Truncated>
        {note.source === 'MDR' && (
          <StatusBadge tone="busy">{verdictMessages.customer.provider}</StatusBadge>
        )}
        {note.is_unread && <Badge size="small">{words.unread}</Badge>}
        <Spacer />
        <Muted>
          <Time value={note.create_timestamp} />
        </Muted>
      </Row>
      <p>{note.note}</p>
      <Row $gap={0}>
        <Spacer />
        {children}
        {note.source === 'CUSTOMER' && (
          <ConfirmButton
            requires={deleteAlertNote.access}
            size="small"
            appearance="subtle"
            question={() => ({
              title: words.deleteTitle,
              confirmLabel: words.deleteConfirm,
              change: deletingNote(subject, note.id),
              success: words.deleted,
              failureTitle: words.notDeleted,
              children: words.deleteDetail(replies),
            })}
          >
            {words.delete}
          </ConfirmButton>
        )}
      </Row>
    </Stack>
  );
}
