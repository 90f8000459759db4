import type { ReactElement } from 'react';
import type { UpdateJob } from '../../api/sensors/update-jobs';
import { enumToWords } from '../kit/format';
import { StatusBadge } from '../kit/values';

const TONES = { IN_PROGRESS: 'busy', COMPLETED: 'good', CANCELLED: 'quiet' } as const;

export function UpdateStatus({ job: { status } }: { job: UpdateJob }): ReactElement {
  return <StatusBadge tone={TONES[status]}>{enumToWords(status)}</StatusBadge>;
}
