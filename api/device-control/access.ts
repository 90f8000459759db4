type Action = 'CREATE' | 'READ' | 'UPDATE' | 'DELETE';

export function usbAccess<const Wanted extends Action>(
  action: Wanted,
): { scope: 'org'; permission: `external-device.manage:${Wanted}` } {
  return { scope: 'org', permission: `external-device.manage:${action}` };
}

export const blockAccess = { scope: 'org', permission: 'external-device.enforce:UPDATE' } as const;
