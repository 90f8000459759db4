// What simulated sensors look for by themselves: core prevention, and intrusion signatures.
import { CONFIGS, type ConfigDefinition } from '../config-catalogue';

interface Finding {
  query: string;
  /** Follows the program's name in an alert. */
  did: string;
  severity: number;
  attack: [tactic: string, technique: string];
}

export interface Behaviour extends Finding {
  config: ConfigDefinition;
  ttps: [string, ...string[]];
}

/** These alert and never block. */
export interface Signature extends Finding {
  name: string;
  /** When it is wrong, and what it misses. */
  falsePositives: string;
  falseNegatives: string;
}

export const BEHAVIOURS: Behaviour[] = [
  {
    config: CONFIGS.credentials,
    query: 'crossproc_name:lsass.exe',
    did: 'opened the process that holds logon secrets',
    severity: 9,
    attack: ['TA0006', 'T1003.001'],
    ttps: ['READ_SECURITY_DATA', 'RAM_SCRAPING'],
  },
  {
    config: CONFIGS.scripting,
    query: 'process_name:powershell.exe AND parent_name:winword.exe',
    did: 'ran a hidden script for a document',
    severity: 7,
    attack: ['TA0002', 'T1059.001'],
    ttps: ['FILELESS', 'RUN_CMD_SHELL', 'NETWORK_ACCESS'],
  },
  {
    config: CONFIGS.persistence,
    query: 'process_name:appdata AND regmod_name:currentversion/run',
    did: 'arranged to start at every logon',
    severity: 6,
    attack: ['TA0003', 'T1547.001'],
    ttps: ['PERSIST', 'UNKNOWN_APP'],
  },
  {
    config: CONFIGS.evasion,
    query: 'process_name:wevtutil.exe AND process_cmdline:cl',
    did: 'erased a security log',
    severity: 7,
    attack: ['TA0005', 'T1070.001'],
    ttps: ['MODIFY_LOGS'],
  },
  {
    config: CONFIGS.intelligence,
    query: 'process_name:vssadmin.exe AND process_cmdline:"delete shadows"',
    did: 'deleted the copies that would undo ransomware',
    severity: 9,
    attack: ['TA0040', 'T1490'],
    ttps: ['DELETE_BACKUPS'],
  },
  {
    config: CONFIGS.escalation,
    query: 'process_name:(fodhelper.exe OR computerdefaults.exe) AND NOT parent_name:explorer.exe',
    did: 'was started to slip past the consent prompt',
    severity: 7,
    attack: ['TA0004', 'T1548.002'],
    ttps: ['BYPASS_UAC'],
  },
];

export const SIGNATURES: Signature[] = [
  {
    name: 'Invoice implant beacon',
    falsePositives: 'An analyst who visits the domain to study it.',
    falseNegatives: 'The same implant, once it moves to another domain.',
    query: 'netconn_domain:cdn.invoices.example',
    did: 'sent traffic that matches an implant’s beacon',
    severity: 8,
    attack: ['TA0011', 'T1071.001'],
  },
  {
    name: 'Stratum mining login',
    falsePositives: 'Any other service on port 3333.',
    falseNegatives: 'A pool on another port, or behind a proxy.',
    query: 'netconn_port:3333',
    did: 'signed in to a mining pool',
    severity: 6,
    attack: ['TA0040', 'T1496'],
  },
];
