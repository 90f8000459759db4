// The built-in detectors. They note behaviour worth a look as observations, and raise no alert.
import type { Detector } from '../../api/investigate/observations';

export interface BuiltInDetector extends Detector {
  observationType: 'CB_ANALYTICS' | 'TAU_INTELLIGENCE' | 'NETWORK_TRAFFIC_ANALYSIS' | 'TAMPER';
  tactic: string;
  technique: string;
}

export const DETECTORS: BuiltInDetector[] = [
  {
    id: 'DETECTOR-1',
    name: 'PowerShell hid its window',
    observationType: 'CB_ANALYTICS',
    tactic: 'TA0005',
    technique: 'T1564.003',
    query:
      'process_name:(powershell.exe OR pwsh.exe) AND process_cmdline.raw:/.* -w[a-z]* +(h[a-z]*|1)( .*)?/',
    detector_abstract: 'PowerShell was started with its window style set to hidden.',
    detector_goal: 'Find scripts that the person at the device was not meant to see.',
    false_positives: 'Logon scripts and installers hide their windows to avoid flicker.',
    false_negatives: 'A script can hide its window after it has started.',
  },
  {
    id: 'DETECTOR-2',
    name: 'A shell or tool opened LSASS',
    observationType: 'TAU_INTELLIGENCE',
    tactic: 'TA0006',
    technique: 'T1003.001',
    query:
      'crossproc_name:lsass.exe AND (process_name:(rundll32.exe OR powershell.exe OR procdump*.exe OR taskmgr.exe) OR NOT process_name:("c:/windows" OR "c:/program files" OR "c:/program files (x86)" OR "c:/programdata/microsoft"))',
    detector_abstract:
      'A program that has no routine need of it opened the process that holds credentials.',
    detector_goal: 'Find the theft of password hashes and tickets from memory.',
    false_positives: 'Listing processes opens each of them, LSASS included.',
    false_negatives: 'Code injected into a system program opens LSASS under that name.',
  },
  {
    id: 'DETECTOR-3',
    name: 'A program ran from a temporary folder',
    observationType: 'TAU_INTELLIGENCE',
    tactic: 'TA0002',
    technique: 'T1204.002',
    query:
      'process_name:(windows/temp OR appdata/local/temp OR users/public OR dev/shm) OR process_name.raw:/\\/(var\\/)?tmp\\/.*/',
    detector_abstract: 'The program lay in a folder that every user can write to.',
    detector_goal: 'Find tools that were dropped, not installed.',
    false_positives: 'Installers and updaters unpack themselves there.',
    false_negatives: 'An intruder with administrator rights can write anywhere.',
  },
  {
    id: 'DETECTOR-4',
    name: 'A system utility connected to the network',
    observationType: 'NETWORK_TRAFFIC_ANALYSIS',
    tactic: 'TA0011',
    technique: 'T1105',
    query:
      'process_name:(certutil.exe OR mshta.exe OR regsvr32.exe OR rundll32.exe OR wmic.exe OR bitsadmin.exe) AND netconn_count:[1 TO *]',
    detector_abstract:
      'A signed utility that normally works locally made a connection or a DNS query.',
    detector_goal: 'Find downloads and remote commands that hide behind a trusted name.',
    false_positives: 'Certificate checks and administration scripts.',
    false_negatives: 'The utility may hand the transfer to a service, which then connects.',
  },
  {
    id: 'DETECTOR-5',
    name: 'Connection to a port favoured by implants and miners',
    observationType: 'NETWORK_TRAFFIC_ANALYSIS',
    tactic: 'TA0011',
    technique: 'T1571',
    query: 'netconn_port:(1337 OR 3333 OR 4444 OR 14444 OR 31337)',
    detector_abstract: 'The remote port is a default of common attack tools or mining pools.',
    detector_goal: 'Find tools that were run without being configured.',
    false_positives: 'Development servers use any free port.',
    false_negatives: 'Most implants use port 443.',
  },
  {
    id: 'DETECTOR-6',
    name: 'Logging or protection was turned off',
    observationType: 'TAMPER',
    tactic: 'TA0005',
    technique: 'T1562.001',
    query:
      '(process_name:wevtutil.exe AND process_cmdline:(cl OR clear-log)) OR (process_name:auditpol.exe AND process_cmdline:(/clear OR /remove)) OR process_cmdline:\\-disablerealtimemonitoring OR (process_name:sysmon*.exe AND process_cmdline:\\-u)',
    detector_abstract: 'A command cleared a log, removed an audit policy or stopped a protection.',
    detector_goal: 'Find attempts to blind the people who watch the device.',
    false_positives: 'Scripts that prepare a disk image clear logs.',
    false_negatives: 'The same can be done through system calls, with no command line.',
  },
];
