import {
  addFault,
  clearFaults,
  listFaults,
  MAX_FAULT_CALLS,
  MAX_FAULT_DELAY_MS,
  MAX_FAULT_TEXT,
  MAX_RETRY_AFTER_S,
  removeFault,
  type Fault,
  type FaultDraft,
  type FaultKind,
} from '../../api/lab/faults';
import type { Change } from '../kit/confirm.machine';
import { checkRange, checkText, createForm, type Problem } from '../kit/form.machine';
import { createWatch } from '../kit/watch.machine';

/** Numbers are as they were typed, and an empty one takes the server's default. */
export interface FaultValues extends Pick<
  Fault,
  'kind' | 'path' | 'method' | 'callers' | 'is_carried_out'
> {
  count: string;
  percent: string;
  delay_ms: string;
  status: string;
  error_code: string;
  retry_after_seconds: string;
}

export const NEW_FAULT: FaultValues = {
  kind: 'STATUS',
  path: '',
  method: 'ANY',
  callers: 'ALL',
  is_carried_out: false,
  count: '1',
  percent: '100',
  delay_ms: '',
  status: '',
  error_code: '',
  retry_after_seconds: '',
};

export function hasStatus(kind: FaultKind): boolean {
  return kind === 'STATUS' || kind === 'HTML' || kind === 'EMPTY';
}

export function replacesAnswer(kind: FaultKind): boolean {
  return hasStatus(kind) || kind === 'DROP';
}

function checkOptional(text: string, min: number, max: number): Problem | undefined {
  return text.trim() === '' ? undefined : checkRange(text, min, max);
}

function draftOf(values: FaultValues): FaultDraft {
  const { kind, method, callers } = values;
  const numberIn = (text: string): number | undefined => (text.trim() ? Number(text) : undefined);
  return {
    kind,
    method,
    callers,
    path: values.path.trim(),
    count: numberIn(values.count),
    share: Number(values.percent) / 100,
    delay_ms: numberIn(values.delay_ms),
    is_carried_out: replacesAnswer(kind) && values.is_carried_out,
    ...(hasStatus(kind) && {
      status: numberIn(values.status),
      retry_after_seconds: numberIn(values.retry_after_seconds),
    }),
    ...(kind === 'STATUS' && { error_code: values.error_code.trim() || undefined }),
  };
}

export const faultListMachine = createWatch({
  id: 'faults',
  description: 'The faults that are set, and how many calls each has hit.',
  topic: 'lab',
  intervalMs: 2000,
  load: ({ api }, _params: undefined, signal) => api.call(listFaults, { signal }),
});

export const faultFormMachine = createForm<FaultValues, Fault>({
  id: 'fault-form',
  description: 'Makes matching calls go wrong, for a count or a share of them.',
  validate: (values) => ({
    path: checkText(values.path, MAX_FAULT_TEXT, true),
    count: checkOptional(values.count, 1, MAX_FAULT_CALLS),
    percent: checkRange(values.percent, 1, 100),
    delay_ms: checkOptional(values.delay_ms, 0, MAX_FAULT_DELAY_MS),
    ...(hasStatus(values.kind) && {
      status: checkOptional(values.status, 200, 599),
      retry_after_seconds: checkOptional(values.retry_after_seconds, 0, MAX_RETRY_AFTER_S),
    }),
  }),
  submit: ({ api }, values) => api.call(addFault, { body: draftOf(values) }),
  topics: () => ['lab'],
});

export function removingFault(fault_id: number): Change {
  return { perform: (api) => api.call(removeFault, { params: { fault_id } }), topics: ['lab'] };
}

export const clearingFaults: Change = {
  perform: (api) => api.call(clearFaults, {}),
  topics: ['lab'],
};
