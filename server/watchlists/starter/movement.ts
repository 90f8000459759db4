import { SHELLS, type StarterDetections } from './detection';

export const PERSISTENCE_AND_MOVEMENT: StarterDetections = {
  'remote-wmi': {
    title: 'Process started on another host through WMI',
    description: 'WMIC with a remote node runs a command there, without leaving a service behind.',
    severity: 8,
    tags: ['TA0008', 'T1047'],
    queries: ['process_name:wmic.exe AND process_cmdline:/node* AND process_cmdline:"call create"'],
  },
  'wmi-temp-program': {
    title: 'WMI started a program in a temporary folder',
    description:
      'This is the receiving end of remote execution: a file is copied over, then started.',
    severity: 8,
    tags: ['TA0002', 'T1047'],
    queries: ['parent_name:wmiprvse.exe AND process_name:windows/temp'],
  },
  'share-redirect': {
    title: 'Command output sent to an administrative share',
    description:
      'Remote execution kits collect their output from a file on the share of the device itself.',
    severity: 9,
    tags: ['TA0008', 'T1021.002'],
    queries: [
      'process_name:cmd.exe AND process_cmdline.raw:/.*> *\\\\\\\\(127\\.0\\.0\\.1|localhost)\\\\(admin|c)\\$.*/',
    ],
  },
  'pipe-impersonation': {
    title: 'Service wrote to a named pipe',
    description:
      'Attack frameworks become SYSTEM by making a service write to a pipe that they own.',
    severity: 9,
    tags: ['TA0004', 'T1134.001'],
    queries: [
      'parent_name:services.exe AND process_name:cmd.exe AND process_cmdline:echo AND process_cmdline:pipe',
    ],
  },
  'shell-service': {
    title: 'Service created to run a shell',
    description: 'A real service has a program of its own.',
    severity: 8,
    tags: ['TA0003', 'T1543.003'],
    queries: [
      'process_name:sc.exe AND process_cmdline:create AND process_cmdline.raw:/.*binpath=.*(comspec|cmd(\\.exe)? |powershell).*/',
    ],
  },
  'profile-autorun': {
    title: 'Program in a profile folder added itself to start-up',
    description: 'An unsigned program under AppData wrote to a Run key.',
    severity: 7,
    tags: ['TA0003', 'T1547.001'],
    queries: [
      'regmod_name:currentversion/run AND process_name:appdata AND process_publisher_state:FILE_SIGNATURE_STATE_NOT_SIGNED',
    ],
  },
  'task-from-writable-folder': {
    title: 'Task scheduled from a folder that anyone can write to',
    description: 'Installed software runs from Program Files, not from Temp or Public.',
    severity: 7,
    tags: ['TA0003', 'T1053.005'],
    queries: [
      'process_name:schtasks.exe AND process_cmdline:/create AND process_cmdline:("windows temp" OR "users public" OR "local temp")',
    ],
  },
  'accessibility-backdoor': {
    title: 'Shell opened from the sign-in screen',
    description:
      'A replaced accessibility tool gives a SYSTEM shell to someone who has not signed in.',
    severity: 9,
    tags: ['TA0003', 'T1546.008'],
    queries: [
      `parent_name:winlogon.exe AND process_name:${SHELLS} AND process_cmdline:(sethc.exe OR utilman.exe OR osk.exe)`,
      'process_name:(sethc.exe OR utilman.exe) AND process_original_filename:cmd.exe',
    ],
  },
  'local-administrator': {
    title: 'Account added to the administrators',
    description: 'An extra administrator outlives the removal of the malware that made it.',
    severity: 7,
    tags: ['TA0003', 'T1098.007'],
    queries: [
      'process_name:net.exe AND process_cmdline:("localgroup administrators" OR "domain admins") AND process_cmdline:/add',
    ],
  },
  'uac-bypass': {
    title: 'Self-elevating Windows tool started a shell',
    description:
      'These tools gain rights without a prompt, and a registry key can redirect what they start.',
    severity: 8,
    tags: ['TA0004', 'T1548.002'],
    queries: [
      `parent_name:(fodhelper.exe OR computerdefaults.exe OR eventvwr.exe OR sdclt.exe) AND process_name:${SHELLS}`,
    ],
  },
  'domain-mapping': {
    title: 'Domain mapped with attack tooling',
    description: 'Intruders list every trust and account before they choose where to go.',
    severity: 7,
    tags: ['TA0007', 'T1482', 'T1087.002'],
    queries: [
      'process_name:nltest.exe AND process_cmdline:/all_trusts',
      'process_name:(adfind.exe OR sharphound.exe) OR process_cmdline:invoke-bloodhound',
    ],
  },
};
