import { ENTITLEMENTS } from '../kit/access';

/** It unlocks no feature. Its `retention_days` keeps simulated telemetry for longer. */
export const RETENTION_PRODUCT = 'data-retention';
export const MAX_RETENTION_DAYS = 365;

/** Every other product unlocks the feature of the same name. */
export const PRODUCTS = [...ENTITLEMENTS, RETENTION_PRODUCT] as const;

export type Product = (typeof PRODUCTS)[number];
