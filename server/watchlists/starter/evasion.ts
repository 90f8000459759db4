import { POWERSHELL, type StarterDetections } from './detection';

export const EVASION_AND_IMPACT: StarterDetections = {
  'log-cleared': {
    title: 'Event log cleared',
    description: 'Clearing a log removes the record of what came before.',
    severity: 8,
    tags: ['TA0005', 'T1070.001'],
    queries: [
      'process_name:wevtutil.exe AND process_cmdline:(cl OR clear-log)',
      `${POWERSHELL} AND process_cmdline:clear-eventlog`,
    ],
  },
  'antivirus-disabled': {
    title: 'Antivirus protection turned off',
    description: 'Real-time scanning is stopped just before the next tool arrives.',
    severity: 8,
    tags: ['TA0005', 'T1562.001'],
    queries: [
      'process_cmdline:set-mppreference AND process_cmdline:(\\-disablerealtime* OR \\-disablebehavior*)',
      'process_name:(sc.exe OR net.exe) AND process_cmdline:(stop OR delete) AND process_cmdline:windefend',
    ],
  },
  'firewall-disabled': {
    title: 'Firewall turned off',
    description: 'Every port of the device is then open to the network.',
    severity: 7,
    tags: ['TA0005', 'T1562.004'],
    queries: ['process_name:netsh.exe AND process_cmdline:("state off" OR "opmode disable")'],
  },
  'reversed-name': {
    title: 'File name disguised with a text-direction mark',
    description: 'The right-to-left override makes a program read as though it were a document.',
    severity: 8,
    tags: ['TA0005', 'T1036.002'],
    queries: [
      'process_name.raw:*\u202e* OR process_cmdline.raw:*\u202e*',
      'filemod_name.raw:*\u202e*',
    ],
  },
  'misplaced-system-program': {
    title: 'System program name outside Windows',
    description: 'A borrowed name blends into the process list. The folder gives it away.',
    severity: 8,
    tags: ['TA0005', 'T1036.005'],
    queries: [
      'process_name:(svchost.exe OR lsass.exe OR csrss.exe OR winlogon.exe) AND process_name:(users OR temp OR programdata)',
    ],
  },
  'certutil-conversion': {
    title: 'File encoded or decoded with certutil',
    description:
      'The certificate tool turns text that passed a filter back into a program, and the reverse.',
    severity: 6,
    tags: ['TA0005', 'T1140'],
    queries: ['process_name:certutil.exe AND process_cmdline:(\\-decode* OR \\-encodehex)'],
  },
  'recovery-disabled': {
    title: 'Recovery disabled',
    description:
      'Ransomware deletes shadow copies and turns off start-up repair before it encrypts.',
    severity: 10,
    tags: ['TA0040', 'T1490'],
    queries: [
      'process_cmdline:("delete shadows" OR "shadowcopy delete" OR "delete catalog")',
      'process_cmdline:"recoveryenabled no"',
    ],
  },
  'ransom-note': {
    title: 'Files encrypted or a ransom note left',
    description: 'The note and the new extension are the first things that a victim sees.',
    severity: 10,
    tags: ['TA0040', 'T1486'],
    queries: [
      'filemod_name:(how*to*restore* OR how*to*decrypt* OR *decrypt*instructions*)',
      'filemod_name:(.locked OR .encrypted) AND process_name:(temp OR appdata)',
    ],
  },
  'mining-pool': {
    title: 'Connection to a mining pool',
    description: 'The stratum protocol has no use but mining.',
    severity: 7,
    tags: ['TA0040', 'T1496'],
    queries: ['process_cmdline:(stratum+tcp* OR stratum+ssl*)'],
  },
  'cloud-copy': {
    title: 'Data copied out with rclone',
    description: 'Extortion crews upload what they will later threaten to publish.',
    severity: 7,
    tags: ['TA0010', 'T1567.002'],
    queries: [
      'process_name:(rclone.exe OR rclone) AND process_cmdline:(copy OR sync) AND process_cmdline:(\\-\\-transfers OR \\-\\-no-check-certificate OR mega*)',
    ],
  },
};
