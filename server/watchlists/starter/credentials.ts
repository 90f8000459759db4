import { type StarterDetections } from './detection';

export const CREDENTIAL_THEFT: StarterDetections = {
  'comsvcs-dump': {
    title: 'Credentials dumped from memory',
    description:
      'The MiniDump export of comsvcs.dll can write out the memory of LSASS, with every cached secret.',
    severity: 10,
    tags: ['TA0006', 'T1003.001'],
    queries: [
      'process_name:rundll32.exe AND process_cmdline:(comsvcs OR comsvcs.dll) AND process_cmdline:(minidump OR "#24")',
    ],
  },
  'lsass-dump-file': {
    title: 'Dump of LSASS written to disk',
    description:
      'Task Manager and debuggers name a dump after its process. This one holds logon secrets.',
    severity: 10,
    tags: ['TA0006', 'T1003.001'],
    queries: ['filemod_name:lsass*.dmp'],
  },
  'procdump-lsass': {
    title: 'ProcDump pointed at LSASS',
    description: 'A signed troubleshooting tool is asked for the one process that holds passwords.',
    severity: 10,
    tags: ['TA0006', 'T1003.001'],
    queries: ['process_cmdline:(\\-ma OR \\-mm) AND process_cmdline:(lsass OR lsass.exe)'],
  },
  'mimikatz-commands': {
    title: 'Mimikatz command on a command line',
    description: 'The program is easily renamed, but the names of its modules stay the same.',
    severity: 10,
    tags: ['TA0006', 'T1003', 'T1558'],
    queries: ['process_cmdline.raw:/.*(sekurlsa|lsadump|kerberos)::[a-z]+.*/'],
  },
  'hive-saved': {
    title: 'Password hive copied',
    description: 'A saved SAM or SECURITY hive lets its holder crack local passwords offline.',
    severity: 9,
    tags: ['TA0006', 'T1003.002'],
    queries: [
      'process_name:reg.exe AND process_cmdline:(save OR export) AND process_cmdline:("hklm sam" OR "hklm security" OR "hkey_local_machine sam" OR "hkey_local_machine security")',
    ],
  },
  'shadow-copy-secrets': {
    title: 'Password store read from a shadow copy',
    description: 'Windows locks these files, but not their copies in a volume snapshot.',
    severity: 9,
    tags: ['TA0006', 'T1003.002', 'T1006'],
    queries: [
      'process_cmdline:harddiskvolumeshadowcopy* AND process_cmdline:(ntds.dit OR "config sam" OR "config security")',
    ],
  },
  'directory-database': {
    title: 'Active Directory database copied',
    description: 'This file holds the password hash of every account in the domain.',
    severity: 10,
    tags: ['TA0006', 'T1003.003'],
    queries: [
      'process_name:esentutl.exe AND process_cmdline:ntds.dit',
      'process_name:ntdsutil.exe AND process_cmdline:ifm AND process_cmdline:create',
    ],
  },
  'cleartext-logons': {
    title: 'Windows told to keep passwords readable',
    description:
      'With this WDigest setting, the next logon leaves its password in memory as plain text.',
    severity: 8,
    tags: ['TA0006', 'T1003.001', 'T1112'],
    queries: [
      'regmod_name:wdigest/uselogoncredential',
      'process_name:reg.exe AND process_cmdline:add AND process_cmdline:uselogoncredential',
    ],
  },
  kerberoasting: {
    title: 'Service tickets requested for cracking',
    description:
      "A service ticket is encrypted with its account's password, which can then be guessed offline.",
    severity: 8,
    tags: ['TA0006', 'T1558.003'],
    queries: ['process_cmdline:(kerberoast OR invoke-kerberoast OR asreproast)'],
  },
  'policy-passwords': {
    title: 'Group Policy searched for passwords',
    description: 'Old policy preferences hold passwords under a key that is public.',
    severity: 7,
    tags: ['TA0006', 'T1552.006'],
    queries: ['process_cmdline:cpassword AND process_cmdline:sysvol'],
  },
};
