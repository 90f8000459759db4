type Action = 'CREATE' | 'READ' | 'UPDATE' | 'DELETE';

export function policyAccess<const Wanted extends Action>(
  action: Wanted,
): { scope: 'org'; permission: `org.policies:${Wanted}` } {
  return { scope: 'org', permission: `org.policies:${action}` };
}

/** Changing a firewall needs this as well as the right to update policies. */
export const firewallAccess = { scope: 'org', permission: 'org.firewall.rules:UPDATE' } as const;
