import type { ReactElement } from 'react';
import type { Process } from '../../api/investigate/processes';
import { processesWith } from '../../machines/investigate/investigate-page';
import type { Refinement } from '../../machines/kit/search-definition';
import { Details, type Detail } from '../kit/details';
import { enumToWords, revealControls } from '../kit/format';
import { CodeBlock } from '../kit/layout';
import { Time } from '../kit/values';
import { investigateMessages } from './messages';

const { labels } = investigateMessages;

interface ProcessSummaryProps {
  process: Process;
  refine: (refinement: Refinement) => void;
}

export function ProcessSummary({ process, refine }: ProcessSummaryProps): ReactElement {
  const { process_sha256: hash, device_id: deviceId, device_os: system } = process;
  const commandLine = process.process_cmdline?.[0];
  return (
    <>
      <Details
        title={labels.process}
        refine={refine}
        details={[
          { label: labels.path, value: process.process_name, field: 'process_name', isCode: true },
          { label: labels.user, value: process.process_username?.[0], field: 'process_username' },
          { label: labels.pid, value: process.process_pid?.[0], field: 'process_pid' },
          timeDetail(
            process.process_start_time ? labels.started : labels.firstSeen,
            process.device_timestamp,
          ),
          timeDetail(labels.ended, process.process_end_time),
          enumDetail(labels.integrity, process.process_integrity_level, 'process_integrity_level'),
        ]}
      >
        {commandLine && <CodeBlock>{revealControls(commandLine)}</CodeBlock>}
      </Details>
      <Details
        title={labels.parent}
        refine={refine}
        details={[
          { label: labels.path, value: process.parent_name, field: 'parent_name', isCode: true },
          { label: labels.commandLine, value: process.parent_cmdline, isCode: true },
          { label: labels.pid, value: process.parent_pid, field: 'parent_pid' },
        ]}
      />
      <Details
        title={labels.file}
        refine={refine}
        details={[
          {
            label: labels.hash,
            value: hash,
            field: 'process_sha256',
            isCode: true,
            link: hash && processesWith('process_hash', hash),
          },
          {
            label: labels.originalName,
            value: process.process_original_filename,
            field: 'process_original_filename',
          },
          { label: labels.description, value: process.process_file_description },
          {
            label: labels.company,
            value: process.process_company_name,
            field: 'process_company_name',
          },
          {
            label: labels.publisher,
            value: process.process_publisher?.[0],
            field: 'process_publisher',
          },
          enumDetail(
            labels.reputation,
            process.process_effective_reputation,
            'process_effective_reputation',
          ),
        ]}
      />
      <Details
        title={labels.device}
        refine={refine}
        details={[
          {
            label: labels.name,
            value: process.device_name,
            field: 'device_name',
            link: deviceId === undefined ? undefined : processesWith('device_id', deviceId),
          },
          {
            label: labels.system,
            value: system,
            shown: system && investigateMessages.system(system),
            field: 'device_os',
          },
          { label: labels.address, value: process.device_internal_ip, field: 'device_internal_ip' },
        ]}
      />
    </>
  );
}

function timeDetail(label: string, value: string | undefined): Detail {
  return { label, value, shown: value && <Time value={value} /> };
}

function enumDetail(label: string, value: string | undefined, field: string): Detail {
  return { label, value, field, shown: value && enumToWords(value) };
}
