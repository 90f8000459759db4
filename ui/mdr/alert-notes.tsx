import { Badge, Checkbox } from '@fluentui/react-components';
import { useState, type ReactElement, type ReactNode } from 'react';
import { changesManaged } from '../../api/mdr/access';
import { markManagedNotesRead, type ManagedEntry, type ManagedNote } from '../../api/mdr/notes';
import { unreadIds } from '../../machines/alerts/notes.machine';
import {
  changingNote,
  deletingNote,
  managedHistoryMachine,
  managedNoteFormMachine,
  markingRead,
  threadsIn,
  type AlertPlace,
  type ManagedNoteValues,
  type ManagedThread,
} from '../../machines/mdr/notes.machine';
import { toMoment } from '../alerts/alert-history';
import { Thread } from '../alerts/notes';
import { panelMessages } from '../alerts/panel-messages';
import { useCan, useIsReadOnly } from '../kit/access';
import { ChangeButton } from '../kit/buttons';
import { ConfirmButton } from '../kit/dialog-button';
import { Muted, PlainList, Row, Stack } from '../kit/layout';
import { Loaded } from '../kit/states';
import { Timeline, type Moment } from '../kit/timeline';
import { useOwnForm } from '../kit/use-form';
import { useInstantChange } from '../kit/use-instant-change';
import { useResource } from '../kit/use-resource';
import { StatusBadge } from '../kit/values';
import { queueMessages } from './messages';
import { Composer, NoteBody } from './note-parts';
import { verdictMessages } from './verdict-messages';

const words = { ...panelMessages.notes, ...queueMessages.notes };
const QUIET = { requires: changesManaged, size: 'small', appearance: 'subtle' } as const;

export function ManagedHistory({ place }: { place: AlertPlace }): ReactElement {
  const momentOf = (entry: ManagedEntry, index: number): Moment => ({
    ...toMoment(entry),
    ...('note' in entry && entry.note.internal && { title: queueMessages.labels.internalNote }),
    key: String(index),
  });
  return (
    <Loaded resource={useResource(managedHistoryMachine, place)}>
      {({ history }) => <Timeline moments={history.map(momentOf).toReversed()} />}
    </Loaded>
  );
}

export function ManagedNotes({ place }: { place: AlertPlace }): ReactElement {
  const resource = useResource(managedHistoryMachine, place);
  const isReadOnly = useIsReadOnly();
  const canAdd = useCan(changesManaged) && !isReadOnly;
  const { make, isSaving } = useInstantChange();
  // A form ends with its note, so each further note needs a new one.
  const [written, setWritten] = useState(0);
  const threads = threadsIn(resource.data?.history ?? []);
  const unread = unreadIds(threads);

  return (
    <Stack>
      {unread.length > 0 && (
        <Row>
          <ChangeButton
            requires={markManagedNotesRead.access}
            size="small"
            disabled={isSaving}
            onClick={() => make(markingRead(place, unread), { failure: words.notMarked })}
          >
            {words.markRead(unread.length)}
          </ChangeButton>
        </Row>
      )}
      <Loaded resource={resource}>
        {() =>
          threads.length === 0 ? (
            <Muted>{words.none}</Muted>
          ) : (
            <PlainList>
              {threads.map((thread) => (
                <NoteThread key={thread.id} place={place} first={thread} />
              ))}
            </PlainList>
          )
        }
      </Loaded>
      {canAdd && <NoteComposer key={written} place={place} close={() => setWritten(written + 1)} />}
    </Stack>
  );
}

function NoteThread({ place, first }: { place: AlertPlace; first: ManagedThread }): ReactElement {
  const [isReplying, setReplying] = useState(false);
  const { make, isSaving } = useInstantChange();
  const isLocked = first.thread_lock === true;
  return (
    <Thread>
      <NoteView place={place} note={first}>
        {!isLocked && (
          <ChangeButton {...QUIET} onClick={() => setReplying(true)}>
            {words.reply}
          </ChangeButton>
        )}
        <ChangeButton
          {...QUIET}
          disabledFocusable={isSaving}
          onClick={() =>
            make(changingNote(place, first.id, { thread_lock: !isLocked }), {
              failure: words.notChanged,
            })
          }
        >
          {isLocked ? words.unlock : words.lock}
        </ChangeButton>
      </NoteView>
      {first.thread.map((reply) => (
        <NoteView key={reply.id} place={place} note={reply} />
      ))}
      {isReplying && <NoteComposer place={place} parent={first} close={() => setReplying(false)} />}
    </Thread>
  );
}

function NoteView({
  place,
  note,
  children,
}: {
  place: AlertPlace;
  note: ManagedNote;
  children?: ReactNode;
}): ReactElement {
  const { make, isSaving } = useInstantChange();
  const isOwn = note.source === 'MDR';
  const audience = isOwn ? words.visible : words.fromCustomer;
  const badges = (
    <>
      <StatusBadge tone={note.internal ? 'warning' : 'quiet'}>
        {note.internal ? words.internal : audience}
      </StatusBadge>
      {note.thread_lock && (
        <StatusBadge tone="quiet">{verdictMessages.customer.locked}</StatusBadge>
      )}
      {note.is_unread && <Badge>{words.unread}</Badge>}
    </>
  );
  return (
    <NoteBody note={note} badges={badges}>
      {children}
      {note.internal && (
        <ConfirmButton
          {...QUIET}
          question={() => ({
            title: words.shareTitle,
            confirmLabel: words.share,
            change: changingNote(place, note.id, { internal: false }),
            success: words.shared,
            children: words.shareDetail,
          })}
        >
          {words.share}
        </ConfirmButton>
      )}
      {isOwn && !note.internal && (
        <ChangeButton
          {...QUIET}
          disabledFocusable={isSaving}
          onClick={() =>
            make(changingNote(place, note.id, { internal: true }), { failure: words.notChanged })
          }
        >
          {words.hide}
        </ChangeButton>
      )}
      {isOwn && (
        <ConfirmButton
          {...QUIET}
          question={() => ({
            title: words.deleteTitle,
            confirmLabel: words.deleteConfirm,
            change: deletingNote(place, note.id),
            success: words.deleted,
            children: words.deleteDetail,
          })}
        >
          {words.delete}
        </ConfirmButton>
      )}
    </NoteBody>
  );
}

/** A new note is internal until it is said otherwise. A reply starts as its thread is. */
function NoteComposer({
  place,
  parent,
  close,
}: {
  place: AlertPlace;
  parent?: ManagedNote;
  close: () => void;
}): ReactElement {
  const form = useOwnForm<ManagedNoteValues, unknown>(
    managedNoteFormMachine,
    { place, parentId: parent?.id, note: '', internal: parent?.internal ?? true },
    { close },
  );
  return (
    <Composer form={form} isReply={parent !== undefined}>
      {!parent?.internal && (
        <Checkbox
          label={words.showToCustomer}
          checked={!form.values.internal}
          onChange={(_, { checked }) => form.change({ internal: !checked })}
        />
      )}
    </Composer>
  );
}
