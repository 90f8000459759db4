import type { Indicators } from '../../api/dashboard/reference';

/** Every indicator that a simulated sensor puts on an alert. */
const CATEGORIES = [
  {
    id: 'DATA_AT_RISK',
    name: 'Data at risk',
    indicators: {
      READ_SECURITY_DATA: 'Read stored credentials',
      RAM_SCRAPING: 'Read secrets from memory',
      MEMORY_SCRAPE: 'Read another process’s memory',
      DELETE_BACKUPS: 'Deleted backups',
      RANSOM: 'Acted as ransomware does',
    },
  },
  {
    id: 'EXECUTION',
    name: 'Execution',
    indicators: {
      RUN: 'Ran against a policy rule',
      RUN_CMD_SHELL: 'Ran in a command shell',
      INVOKE_CMD_INTERPRETER: 'Started a command interpreter',
      INVOKE_SCRIPT: 'Ran a script',
      INVOKE_SYSAPP: 'Started a system program',
      POL_INVOKE_NOT_TRUSTED: 'Started an untrusted program',
      BYPASS_ALL: 'Acted under a bypass rule',
      BYPASS_API: 'Called the system under a bypass rule',
    },
  },
  {
    id: 'EVASION',
    name: 'Evasion',
    indicators: {
      FILELESS: 'Ran code with no file',
      RUN_INMEMORY_CODE: 'Ran code from memory',
      CODE_INJECTION: 'Injected code',
      MODIFY_LOGS: 'Cleared or changed logs',
    },
  },
  {
    id: 'FOOTHOLD',
    name: 'Foothold',
    indicators: {
      PERSIST: 'Set itself to start again',
      BYPASS_UAC: 'Bypassed User Account Control',
      ESCALATE: 'Raised its rights',
      PROCESS_ISOLATION: 'Reached outside its isolation',
    },
  },
  {
    id: 'NETWORK',
    name: 'Network',
    indicators: { NETWORK: 'Connected against a policy rule', NETWORK_ACCESS: 'Used the network' },
  },
  {
    id: 'REPUTATION',
    name: 'Reputation',
    indicators: {
      COMPANY_BLACKLIST: 'Is on the banned list',
      POLICY_DENY: 'Was denied by policy',
      UNKNOWN_APP: 'Is an unknown program',
    },
  },
];

export const INDICATORS: Indicators = {
  ttpcategories: CATEGORIES.map(({ id, name }) => ({ id, name })),
  values: CATEGORIES.flatMap(({ id: category, indicators }) =>
    Object.entries<string | undefined>(indicators).map(([name, description = '']) => ({
      name,
      category,
      description,
    })),
  ),
};
