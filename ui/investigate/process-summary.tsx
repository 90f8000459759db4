import type { ReactElement } from 'react';
import type { Observation } from '../../api/investigate/observations';
import type { Process } from '../../api/investigate/processes';
import { binaryLink, treeLink } from '../../machines/investigate/links';
import { Details, type Detail } from '../kit/details';
import { enumToWords } from '../kit/format';
import { CommandLine } from './command-line';
import { DeviceDetails, fieldDetail, timeDetail, type Refine } from './detail-parts';
import { investigateMessages } from './messages';

const { labels } = investigateMessages;

interface ProcessSummaryProps {
  process: Process | Observation;
  refine?: Refine;
}

export function ProcessSummary({ process, refine }: ProcessSummaryProps): ReactElement {
  const {
    process_sha256: hash,
    process_integrity_level: integrity,
    parent_guid: parentGuid,
  } = process;
  return (
    <>
      <Details
        title={labels.process}
        refine={refine}
        details={[
          commandDetail('process_cmdline', process.process_cmdline?.[0]),
          { label: labels.path, value: process.process_name, field: 'process_name', isCode: true },
          {
            label: labels.folder,
            value: process.process_current_directory,
            field: 'process_current_directory',
            isCode: true,
          },
          fieldDetail('process_username', process.process_username?.[0]),
          { label: labels.pid, value: process.process_pid?.[0], field: 'process_pid' },
          timeDetail(
            process.process_start_time ? labels.started : labels.firstSeen,
            process.process_start_time ?? process.device_timestamp,
          ),
          timeDetail(labels.ended, process.process_end_time),
          {
            label: labels.integrity,
            value: integrity,
            field: 'process_integrity_level',
            shown: integrity && enumToWords(integrity),
          },
        ]}
      />
      <Details
        title={labels.parent}
        refine={refine}
        details={[
          {
            label: labels.path,
            value: process.parent_name,
            field: 'parent_name',
            isCode: true,
            link: parentGuid && treeLink(parentGuid),
          },
          commandDetail('parent_cmdline', process.parent_cmdline),
          { label: labels.pid, value: process.parent_pid, field: 'parent_pid' },
        ]}
      />
      <Details
        title={labels.file}
        refine={refine}
        details={[
          { ...fieldDetail('process_sha256', hash), isCode: true, link: hash && binaryLink(hash) },
          fieldDetail('process_original_filename', process.process_original_filename),
          fieldDetail(
            'process_file_description',
            process.process_file_description,
            labels.description,
          ),
          fieldDetail('process_company_name', process.process_company_name),
          fieldDetail('process_publisher_state', process.process_publisher_state?.[0]),
          fieldDetail('process_publisher', process.process_publisher?.[0]),
          fieldDetail('process_effective_reputation', process.process_effective_reputation),
        ]}
      />
      <DeviceDetails row={process} refine={refine} />
    </>
  );
}

export function commandDetail(field: string, value: string | undefined): Detail {
  return { label: labels.commandLine, field, value, shown: value && <CommandLine text={value} /> };
}
