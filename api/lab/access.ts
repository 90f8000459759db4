export const LAB = '/parapet/v1/lab';

/** Only the operator holds this permission, and only while the lab is on. */
export const usesLab = { scope: 'platform', permission: 'staff.lab:EXECUTE' } as const;
