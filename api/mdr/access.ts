const managed = { scope: 'delegated', entitlement: 'managed-detection' } as const;

export const readsManaged = { ...managed, permission: 'staff.managed-alerts:READ' } as const;
export const changesManaged = { ...managed, permission: 'staff.managed-alerts:UPDATE' } as const;
