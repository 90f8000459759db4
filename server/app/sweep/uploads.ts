// A small, clean file for each upload that Parapet reads into records.
import { stringify } from 'csv-stringify/sync';
import { addApprovals, searchApprovals } from '../../../api/device-control/approvals';
import { importRecording } from '../../../api/imports/imports';
import { searchSourceRecords } from '../../../api/imports/source-records';
import type { Route } from '../../../api/kit/route';
import { importAccounts, searchAccounts } from '../../../api/public-cloud/accounts';
import { uploadOverrides } from '../../../api/reputation/list-files';
import { searchOverrides } from '../../../api/reputation/overrides';
import { importSigmaRules } from '../../../api/sigma/sigma';
import { creation, program, sysmon, toEventXml, toJsonLines } from '../../imports/test-recording';
import { sha256 } from '../../kit/hashing';
import type { Target } from './sweep';

export interface SampleUpload {
  name: string;
  route: Route;
  /** Finds what the file has become, where the upload's own answer does not show it. */
  search?: Route;
  /** The file, with `text` in each field that takes any. Each `serial` gives other records. */
  write: (text: string, serial: number) => string;
}

function recording(text: string, serial: number): Parameters<typeof toEventXml>[0][] {
  const process = program(text, 1000 + serial, serial);
  return [
    creation(process, `certutil -urlcache ${text}`, {
      User: text,
      Company: text,
      Product: text,
      Description: text,
      OriginalFileName: text,
      ParentImage: `C:\\${text}`,
      ParentCommandLine: text,
      Hashes: `SHA256=${sha256(`${serial}`)}`,
    }),
    sysmon(7, serial, process, { ImageLoaded: text, Signature: text }),
    sysmon(11, serial, process, { TargetFilename: text }),
    sysmon(13, serial, process, { TargetObject: text, Details: text }),
    sysmon(22, serial, process, { QueryName: text }),
    sysmon(4624, serial, process, { Channel: 'Security', TargetUserName: text, LogonType: 2 }),
  ].map((record) => ({ ...record, Hostname: text }));
}

export const SAMPLE_UPLOADS: SampleUpload[] = [
  {
    name: 'approvals.csv',
    route: addApprovals,
    search: searchApprovals,
    write: (text, serial) =>
      stringify([
        ['vendor_id', 'product_id', 'serial_number', 'approval_name', 'notes'],
        ['0x0781', '0x5581', `S${serial}`, text, text],
      ]),
  },
  {
    name: 'overrides.csv',
    route: uploadOverrides,
    search: searchOverrides,
    write: (text, serial) =>
      stringify([['BLACK_LIST', 'SHA256', sha256(`banned ${serial}`), text, text]]),
  },
  {
    name: 'accounts.csv',
    route: importAccounts,
    search: searchAccounts,
    write(text, serial) {
      const id = String(serial).padStart(12, '7');
      return stringify([
        ['account_id', 'name', 'regions', 'role_arn', 'owner_name'],
        [id, text, 'eu-west-1', `arn:aws:iam::${id}:role/reader`, text],
      ]);
    },
  },
  {
    name: 'rule.yml',
    route: importSigmaRules,
    write: (text, serial) => `title: ${JSON.stringify(text)}
id: rule-${serial}
description: ${JSON.stringify(text)}
author: ${JSON.stringify(text)}
tags: [${JSON.stringify(text)}]
logsource: {category: process_creation}
detection:
  found:
    CommandLine|contains: [${JSON.stringify(text)}, urlcache]
  condition: found
`,
  },
  {
    name: 'events.jsonl',
    route: importRecording,
    search: searchSourceRecords,
    write: (text, serial) => toJsonLines(recording(text, serial)),
  },
  {
    name: 'events.xml',
    route: importRecording,
    search: searchSourceRecords,
    write: (text, serial) => recording(text, serial).map(toEventXml).join('\n'),
  },
];

export function sendUpload(
  target: Target,
  { route, name }: Pick<SampleUpload, 'route' | 'name'>,
  content: BlobPart,
): Promise<Response> {
  const { api_token, org_key } = target.account('admin');
  const path = route.path.replace('{org}', org_key).replace('{provider}', 'AWS');
  const query = new URLSearchParams({ name, shift_to_now: 'true' });
  return target.send('POST', `${path}?${query.toString()}`, {
    headers: { 'X-Auth-Token': api_token, 'Content-Type': 'application/octet-stream' },
    body: new Blob([content]),
  });
}
