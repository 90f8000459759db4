export const READS_GRAPHS = { scope: 'org', permission: 'org.graphs:READ' } as const;
export const EDITS_GRAPHS = { scope: 'org', permission: 'org.graphs:UPDATE' } as const;
