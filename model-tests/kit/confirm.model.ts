import { listJobs } from '../../api/jobs/jobs';
import { confirmMachine, type Confirmation } from '../../machines/kit/confirm.machine';
import { formModel } from './charts/form';

export const models = [
  formModel<Confirmation>(confirmMachine, {
    route: listJobs,
    changes: ['alerts'],
    problemsOf: ({ typed }) => (typed === 'fin-002' ? { typed: { kind: 'mismatch' } } : undefined),
  }),
];
