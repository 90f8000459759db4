import { createResource } from '../kit/resource.machine';

export const workMachine = createResource({
  id: 'visualiser-work',
  description:
    "Waits for something that the visualiser computes or fetches: a layout, a machine's source.",
  load: (_services, { work }: { work: () => Promise<unknown> }) => work(),
});
