import { DAY } from '../../api/kit/time-range';
import type { SampleContext } from '../kit/sample';
import { createWatchlist, ID_LENGTH, type WatchlistDraft } from './watchlists';

const intrusionTechniques: WatchlistDraft = {
  name: 'Intrusion techniques',
  description: 'Behaviour that has few innocent explanations.',
  reports: [
    {
      title: 'Office application started a shell',
      description:
        'A document that starts a command interpreter usually carries a macro or an exploit.',
      severity: 8,
      tags: ['TA0002', 'T1204.002'],
      query:
        'parent_name:(winword.exe OR excel.exe) AND process_name:(cmd.exe OR powershell.exe OR wscript.exe)',
    },
    {
      title: 'Unsigned program in a profile folder went online',
      description: 'Implants often live under AppData, where no administrator rights are needed.',
      severity: 7,
      tags: ['TA0011', 'T1071.001'],
      query:
        'process_name:appdata/roaming AND process_publisher_state:FILE_SIGNATURE_STATE_NOT_SIGNED AND netconn_count:[1 TO *]',
    },
    {
      title: 'Credentials dumped from memory',
      description:
        'The MiniDump export of comsvcs.dll can write out the memory of LSASS, with every cached secret.',
      severity: 10,
      tags: ['TA0006', 'T1003.001'],
      query:
        'process_name:rundll32.exe AND process_cmdline:comsvcs.dll AND process_cmdline:minidump',
    },
    {
      title: 'Password hive copied',
      description: 'A saved SAM or SECURITY hive lets its holder crack local passwords offline.',
      severity: 9,
      tags: ['TA0006', 'T1003.002'],
      query: 'process_name:reg.exe AND process_cmdline:("save hklm sam" OR "save hklm security")',
    },
    {
      title: 'Process started on another host through WMI',
      description:
        'WMIC with a remote node runs a command there, without leaving a service behind.',
      severity: 8,
      tags: ['TA0008', 'T1047'],
      query: 'process_name:wmic.exe AND process_cmdline:/node* AND process_cmdline:"call create"',
    },
    {
      title: 'Recovery disabled',
      description:
        'Ransomware deletes shadow copies and turns off start-up repair before it encrypts.',
      severity: 10,
      tags: ['TA0040', 'T1490'],
      query: 'process_cmdline:("delete shadows" OR "recoveryenabled no")',
    },
    {
      title: 'Event log cleared',
      description: 'Clearing a log removes the record of what came before.',
      severity: 8,
      tags: ['TA0005', 'T1070.001'],
      query: 'process_name:wevtutil.exe AND process_cmdline:(cl OR clear-log)',
    },
    {
      title: 'Web server started a shell',
      description: 'A web server that runs commands has often been given a web shell.',
      severity: 9,
      tags: ['TA0003', 'T1505.003'],
      query:
        'parent_name:(w3wp.exe OR nginx) AND process_name:(cmd.exe OR powershell.exe OR sh OR bash)',
    },
    {
      title: 'Connection to a mining pool',
      description: 'The stratum protocol has no use but mining.',
      severity: 7,
      tags: ['TA0040', 'T1496'],
      query: 'process_cmdline:stratum+tcp*',
    },
  ],
};

const dualUse: WatchlistDraft = {
  name: 'Dual-use tools',
  description: 'What administrators and intruders both do. Context decides.',
  reports: [
    {
      title: 'Encoded PowerShell command',
      description: 'Encoding hides a script from a casual reader. Management agents use it too.',
      severity: 5,
      tags: ['TA0005', 'T1027.010'],
      query: 'process_name:powershell.exe AND process_cmdline:\\-enc*',
    },
    {
      title: 'Execution policy bypassed',
      description: 'The script would not have run under the policy of the device.',
      severity: 3,
      tags: ['TA0002', 'T1059.001'],
      query: 'process_name:powershell.exe AND process_cmdline:"-executionpolicy bypass"',
    },
    {
      title: 'File downloaded with certutil',
      description: 'The certificate tool can fetch any address, and is trusted by most filters.',
      severity: 6,
      tags: ['TA0011', 'T1105'],
      query: 'process_name:certutil.exe AND process_cmdline:\\-urlcache',
    },
    {
      title: 'Domain administrators or trusts listed',
      description: 'One of the first things that an intruder asks of a domain.',
      severity: 4,
      tags: ['TA0007', 'T1069.002'],
      query: 'process_cmdline:("domain admins" OR /domain_trusts)',
    },
    {
      title: 'PsExec used',
      description: 'PsExec installs a service on another host to run a command there.',
      severity: 6,
      tags: ['TA0008', 'T1569.002'],
      query: 'process_name:(psexec.exe OR psexesvc.exe)',
    },
    {
      title: 'Scheduled task created from the command line',
      description: 'A task keeps a program running across restarts.',
      severity: 2,
      tags: ['TA0003', 'T1053.005'],
      query: 'process_name:schtasks.exe AND process_cmdline:/create',
    },
    {
      title: 'Download piped into a shell',
      description: 'The script runs without ever being stored or read.',
      severity: 5,
      tags: ['TA0002', 'T1059.004'],
      query: 'process_cmdline.raw:/.*(curl|wget) .*\\| *(ba)?sh.*/',
    },
  ],
};

const unwantedSoftware: WatchlistDraft = {
  name: 'Unwanted software',
  description: 'Programs that users bring themselves.',
  reports: [
    {
      title: 'Program added itself to start-up',
      description: 'An unsigned program wrote to a Run key.',
      severity: 4,
      tags: ['TA0003', 'T1547.001'],
      query:
        'regmod_name:currentversion/run AND process_publisher_state:FILE_SIGNATURE_STATE_NOT_SIGNED',
    },
    {
      title: 'Remote access tool outside IT',
      description: 'Callers posing as support staff ask users to install these.',
      severity: 6,
      tags: ['TA0011', 'T1219'],
      query: 'process_name:(anydesk.exe OR teamviewer.exe)',
    },
    {
      title: 'Script run from a temporary folder',
      description: 'Attachments that are opened straight from a mail or an archive run from here.',
      severity: 3,
      tags: ['TA0002', 'T1059.005'],
      query: 'process_name:wscript.exe AND process_cmdline:"local temp"',
    },
    {
      title: 'Download protection removed',
      description: 'Without its quarantine attribute, macOS opens a download unchecked.',
      severity: 1,
      tags: ['TA0005', 'T1553.001'],
      query: 'process_name:xattr AND process_cmdline:com.apple.quarantine',
    },
  ],
};

export async function addSampleWatchlists({ org, random, now }: SampleContext): Promise<void> {
  await org.transact((records) => {
    for (const draft of [intrusionTechniques, dualUse, unwantedSoftware]) {
      createWatchlist(records, draft, now - 30 * DAY, () => random.text(ID_LENGTH));
    }
  });
}
