import type { ReactElement } from 'react';
import type { HistoryEntry } from '../../api/alerts/notes';
import { historyMachine, type NoteSubject } from '../../machines/alerts/notes.machine';
import { Muted, Paragraph } from '../kit/layout';
import { Loaded } from '../kit/states';
import { Timeline, type Moment } from '../kit/timeline';
import { useResource } from '../kit/use-resource';
import { describeStatus, describeVerdict, verdictMessages } from '../mdr/verdict-messages';
import { alertMessages } from './messages';
import { panelMessages } from './panel-messages';

const { statuses, closureReasons, determinations } = alertMessages;
const { history: words } = panelMessages;

export function History({ subject }: { subject: NoteSubject }): ReactElement {
  return (
    <Loaded resource={useResource(historyMachine, subject)}>
      {({ history }) =>
        history.length === 0 ? (
          <Muted>{words.none}</Muted>
        ) : (
          <Timeline
            moments={history
              .map((entry, index) => ({ ...toMoment(entry), key: String(index) }))
              .toReversed()}
          />
        )
      }
    </Loaded>
  );
}

export function toMoment(entry: HistoryEntry): Omit<Moment, 'key'> {
  if ('mdr_workflow' in entry) {
    const { change_timestamp: time, changed_by = '', status } = entry.mdr_workflow;
    return {
      time,
      title: verdictMessages.history.status(describeStatus(status)),
      detail: credit(changed_by),
    };
  }
  if ('mdr_determination' in entry) {
    const {
      change_timestamp: time,
      changed_by = '',
      value,
      sub_determination,
    } = entry.mdr_determination;
    const title = verdictMessages.history.determination(describeVerdict(value, sub_determination));
    return { time, title, detail: credit(changed_by) };
  }
  if ('workflow' in entry) {
    const { change_timestamp: time, changed_by, status, closure_reason } = entry.workflow;
    if (changed_by === 'ALERT_CREATION') return { time, title: words.raised };
    const reason = status === 'CLOSED' ? closureReasons[closure_reason] : undefined;
    return { time, title: words.statusSet(statuses[status]), detail: credit(changed_by, reason) };
  }
  if ('determination' in entry) {
    const { change_timestamp: time, changed_by, value } = entry.determination;
    return { time, title: words.determined(determinations[value]), detail: credit(changed_by) };
  }
  if ('note' in entry) {
    const { create_timestamp: time, author, note, parent_id } = entry.note;
    return { time, title: parent_id ? words.replied : words.noted, detail: credit(author, note) };
  }
  const { change, type } = entry;
  const tags = 'tags' in change ? change.tags.join(', ') : undefined;
  return {
    time: change.change_timestamp,
    title: words.changes[type],
    detail: credit(change.changed_by, tags),
  };
}

function credit(actor: string, text?: string): ReactElement {
  return (
    <>
      {text && <Paragraph>{text}</Paragraph>}
      <Muted>{words.by(actor)}</Muted>
    </>
  );
}
