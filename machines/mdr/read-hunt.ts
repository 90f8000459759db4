import { hasStatus } from '../../api/kit/errors';
import { getHunt, HUNT_NOT_READY, type Hunt } from '../../api/mdr/hunts';
import type { PollInput } from '../kit/poll.machine';
import type { Services } from '../kit/services';

/** The hunt is absent while it is still raising its alerts. */
export interface HuntReading {
  hunt?: Hunt;
}

export function isAvailable({ hunt }: HuntReading): boolean {
  return hunt !== undefined;
}

/** For the input of a poll that waits for a hunt. */
export function readHunt({
  context: { services, huntId },
}: {
  context: { services: Services; huntId: string };
}): PollInput<HuntReading> {
  return {
    async ask(signal) {
      try {
        return { hunt: await services.api.call(getHunt, { params: { hunt_id: huntId }, signal }) };
      } catch (error) {
        if (hasStatus(error, 404) && error.code === HUNT_NOT_READY) return {};
        throw error;
      }
    },
    report: () => undefined,
  };
}
