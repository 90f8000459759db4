export const SUPPORT_ORGS_PATH = '/adminServices/v5/orgs';
/** `org_key` may also be the organisation's number. */
export const SUPPORT_ORG_PATH = `${SUPPORT_ORGS_PATH}/{org_key}`;

/** Support staff see every organisation, and a provider those delegated to it. */
export const seesCustomers = { scope: 'platform', permission: 'staff.customers:READ' } as const;

export function supportAccess<const Action extends 'CREATE' | 'READ' | 'UPDATE' | 'DELETE'>(
  action: Action,
): { scope: 'platform'; permission: `staff.organisations:${Action}` } {
  return { scope: 'platform', permission: `staff.organisations:${action}` };
}
