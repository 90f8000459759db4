import { DAY } from '../../api/kit/time-range';
import type { OverrideRequest } from '../../api/reputation/overrides';
import { binaryAt } from '../fleet/binaries';
import type { SampleContext } from '../kit/sample';
import { addOverride } from './overrides';

export const BANNED_GAME = 'c:\\users\\{user}\\downloads\\poker-night.exe';

const OVERRIDES: OverrideRequest[] = [
  {
    override_list: 'WHITE_LIST',
    override_type: 'CERT',
    signed_by: 'Example Printing',
    certificate_authority: 'Example Code Signing CA',
    description: 'Printer drivers.',
  },
  {
    override_list: 'WHITE_LIST',
    override_type: 'IT_TOOL',
    path: 'c:\\program files\\deployment\\**',
    include_child_processes: true,
    description: 'Installs what IT has packaged.',
  },
  {
    override_list: 'WHITE_LIST',
    override_type: 'SHA256',
    sha256_hash: binaryAt('c:\\tools\\payroll-export.exe').sha256,
    filename: 'payroll-export.exe',
    description: 'Written in house, and never signed.',
  },
  {
    override_list: 'BLACK_LIST',
    override_type: 'SHA256',
    sha256_hash: binaryAt(BANNED_GAME).sha256,
    filename: 'poker-night.exe',
    description: 'It comes with a browser hijacker.',
  },
];

export async function addSampleOverrides({ org, now }: SampleContext): Promise<void> {
  await org.transact((records) => {
    for (const [index, request] of OVERRIDES.entries())
      addOverride(records, request, { name: 'SAMPLE_DATA', now: now - (40 - 9 * index) * DAY });
  });
}
