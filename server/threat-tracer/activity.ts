import { ApiError, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import type { Activity } from '../../api/threat-tracer/activity';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';

export interface Author {
  name: string;
  now: number;
}

export type Deed = Pick<Activity, 'type' | 'description'>;

const activities = orgCollection<Activity>({
  name: 'graph-activity',
  idOf: ({ id }) => id,
  partitionOf: ({ create_time }) => create_time.slice(0, 10),
});

export function activityOf(records: Reader, graphId: string): Activity[] {
  return records.all(activities).filter(({ graph_id }) => graph_id === graphId);
}

export function logActivity(records: Writer, graph_id: string, deed: Deed, by: Author): Activity {
  const id = records.nextId(activities);
  return records.put(activities, {
    id,
    graph_id,
    ...deed,
    actor: by.name,
    create_time: toIso(by.now),
  });
}

/** The text goes, and the log keeps who deleted it. */
export function removeComment(
  records: Writer,
  { graphId, id, mayRemoveAny }: { graphId: string; id: number; mayRemoveAny: boolean },
  by: Author,
): void {
  const comment = records.get(activities, id);
  if (comment?.type !== 'COMMENT' || comment.graph_id !== graphId) throw notFound(`Comment ${id}`);
  if (comment.actor !== by.name && !mayRemoveAny)
    throw new ApiError(403, 'FORBIDDEN', 'You may delete only your own comments.');
  records.remove(activities, id);
  logActivity(records, graphId, { type: 'COMMENT_DELETED', description: 'Deleted a comment' }, by);
}

export function removeActivity(records: Writer, graphId: string): void {
  for (const { id } of activityOf(records, graphId)) records.remove(activities, id);
}
