import { listJobs } from '../../api/jobs/jobs';
import { uploadMachine, type UploadValues } from '../../machines/kit/upload.machine';
import { formModel } from './charts/form';

export const models = [
  formModel<UploadValues>(uploadMachine, {
    route: listJobs,
    answerFor: (num_found) => ({ num_found }),
    changes: ['alerts'],
    problemsOf: ({ file }) => (file ? undefined : { file: { kind: 'required' } }),
  }),
];
