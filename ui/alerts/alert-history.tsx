import type { ReactElement } from 'react';
import type { HistoryEntry } from '../../api/alerts/notes';
import { alertHistoryMachine } from '../../machines/alerts/alert-details.machine';
import { Muted, Paragraph } from '../kit/layout';
import { Loaded } from '../kit/states';
import { Timeline, type Moment } from '../kit/timeline';
import { useResource } from '../kit/use-resource';
import { alertMessages } from './messages';

const { panel: words, statuses, closureReasons, determinations } = alertMessages;

export function AlertHistory({ id }: { id: string }): ReactElement {
  return (
    <Loaded resource={useResource(alertHistoryMachine, { alert_id: id })}>
      {({ history }) => (
        <Timeline
          moments={history
            .map((entry, index) => ({ ...toMoment(entry), key: String(index) }))
            .toReversed()}
        />
      )}
    </Loaded>
  );
}

function toMoment(entry: HistoryEntry): Omit<Moment, 'key'> {
  switch (entry.type) {
    case 'USER_WORKFLOW_UPDATE': {
      const { change_timestamp: time, changed_by, status, closure_reason } = entry.workflow;
      if (changed_by === 'ALERT_CREATION') return { time, title: words.raised };
      const reason = status === 'CLOSED' ? ` · ${closureReasons[closure_reason]}` : '';
      return {
        time,
        title: words.statusSet(statuses[status]),
        detail: <Muted>{words.by(changed_by) + reason}</Muted>,
      };
    }
    case 'USER_DETERMINATION_UPDATE': {
      const { change_timestamp: time, changed_by, value } = entry.determination;
      return {
        time,
        title: words.determined(determinations[value]),
        detail: <Muted>{words.by(changed_by)}</Muted>,
      };
    }
    default:
      return { time: entry.change.change_timestamp, title: entry.type };
    case 'THREAT_NOTE_ADDED':
    case 'ALERT_NOTE_ADDED': {
      const { create_timestamp: time, author, note } = entry.note;
      const detail = (
        <>
          <Paragraph>{note}</Paragraph>
          <Muted>{words.by(author)}</Muted>
        </>
      );
      return { time, title: words.noted, detail };
    }
  }
}
