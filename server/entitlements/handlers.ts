import { listEntitledFeatures } from '../../api/entitlements/features';
import type { Area } from '../kit/area';
import { handle } from '../kit/http/handler';

export const entitlementsArea: Area = {
  handlers: [
    handle(listEntitledFeatures, ({ rights }) => ({
      features: rights.entitlements.map((feature_id) => ({ feature_id })),
    })),
  ],
};
