import { DomainEvent } from '../kit/world';

/** Announced once new alerts are stored. It may be announced twice, so listeners must be repeatable. */
export const alertsRaised = new DomainEvent<{ ids: readonly string[] }>('alerts.raised');
