import { DAY } from '../../api/kit/time-range';
import type { ReportDraft } from '../../api/watchlists/reports';
import type { SampleContext } from '../kit/sample';
import { feeds, toFeedInfo } from './feeds';
import { ID_LENGTH, toReport } from './report-drafts';
import { STARTER_FEEDS } from './starter/feeds';
import { addWatchlist, storeReports } from './watchlists';

interface SampleWatchlist {
  name: string;
  description: string;
  reports: (Omit<ReportDraft, 'iocs_v2'> & { query: string })[];
}

const dualUse: SampleWatchlist = {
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

const unwantedSoftware: SampleWatchlist = {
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

const intelligenceFeed = {
  name: 'Incident indicators',
  provider_url: 'https://intranet.example.com/security',
  summary: 'Addresses and names that the security team has met in its own cases.',
  category: 'Internal intelligence',
  source_label: 'Security team',
};

const intelligence: ReportDraft[] = [
  {
    title: 'Invoice campaign infrastructure',
    description: 'The servers that the fake invoices call back to.',
    severity: 9,
    tags: ['TA0011', 'T1071.001', 'phishing'],
    iocs_v2: [
      {
        match_type: 'equality',
        field: 'netconn_domain',
        values: ['cdn.invoices.example', 'pay.invoices.example'],
      },
      { match_type: 'equality', field: 'netconn_ipv4', values: ['203.0.113.64/29'] },
    ],
  },
  {
    title: 'Invoice campaign lures',
    description: 'Each attachment is a macro document named after an invoice number.',
    severity: 7,
    tags: ['TA0001', 'T1566.001', 'phishing'],
    iocs_v2: [
      { match_type: 'regex', field: 'process_cmdline', values: ['.*invoice-\\d+\\.docm.*'] },
    ],
  },
];

export async function addSampleWatchlists({ org, random, now }: SampleContext): Promise<void> {
  const then = now - 30 * DAY;
  const newId = (): string => random.text(ID_LENGTH);
  await org.transact((records) => {
    const ownFeed = records.put(feeds, {
      info: toFeedInfo(intelligenceFeed, { id: newId(), owner: org.orgKey, access: 'private' }),
      reports: intelligence.map((draft) => toReport(draft, newId(), then)),
    });
    for (const { info } of [...STARTER_FEEDS, ownFeed]) {
      const subscription = {
        name: info.name,
        description: info.summary,
        classifier_value: info.id,
        alerts_enabled: true,
      };
      addWatchlist(records, subscription, then, newId());
    }
    for (const { reports, ...details } of [dualUse, unwantedSoftware]) {
      const draft = { ...details, alerts_enabled: true, alert_classification_enabled: true };
      const { id } = addWatchlist(records, draft, then, newId());
      const written = reports.map(({ query, ...report }) =>
        toReport({ ...report, iocs_v2: [{ match_type: 'query', query }] }, newId(), then),
      );
      storeReports(records, id, written, then);
    }
  });
}
