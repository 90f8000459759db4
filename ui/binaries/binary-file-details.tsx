// A binary file in Investigate's side panel.
import type { ReactElement } from 'react';
import { searchAlerts } from '../../api/alerts/alerts';
import type { BinaryFile } from '../../api/investigate/binary-files';
import { processesWith } from '../../machines/investigate/investigate-page';
import { binaryLink } from '../../machines/investigate/links';
import { fieldDetail, timeDetail } from '../investigate/detail-parts';
import { investigateMessages } from '../investigate/messages';
import { nameOf, PanelTitle, type RowProps } from '../investigate/results/panel-parts';
import { useCan } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import { Details } from '../kit/details';
import { formatNumber } from '../kit/format';
import { PanelFooter, PanelTabs } from '../kit/side-panel';
import { binaryMessages as words } from './messages';
import { BinaryAlerts, BinaryDevices, usePrevalence } from './sections';

const { labels } = words;

export function BinaryFileDetails({ row, refine }: RowProps<BinaryFile>): ReactElement {
  const hash = row.process_sha256;
  const alerts = useCan(searchAlerts.access) && {
    [labels.alerts]: <BinaryAlerts key={hash} hash={hash} />,
  };
  return (
    <>
      <PanelTitle title={nameOf(row)} origin={row.data_origin} />
      <PanelTabs
        tabs={{
          [investigateMessages.panel.summary]: <Summary key={hash} row={row} refine={refine} />,
          [labels.devices]: <BinaryDevices key={hash} hash={hash} />,
          ...alerts,
        }}
      />
      <PanelFooter>
        <LinkButton appearance="primary" to={binaryLink(hash)}>
          {words.open}
        </LinkButton>
        <LinkButton to={processesWith('process_hash', hash)}>{words.processes}</LinkButton>
      </PanelFooter>
    </>
  );
}

function Summary({ row, refine }: RowProps<BinaryFile>): ReactElement {
  return (
    <>
      <Details
        title={labels.file}
        refine={refine}
        details={[
          { ...fieldDetail('process_sha256', row.process_sha256), isCode: true },
          { label: labels.path, value: row.process_name, field: 'process_name', isCode: true },
          fieldDetail('process_original_filename', row.process_original_filename),
          fieldDetail('process_file_description', row.process_file_description, labels.description),
          fieldDetail('process_company_name', row.process_company_name),
          fieldDetail('process_publisher_state', row.process_publisher_state?.[0]),
          fieldDetail('process_publisher', row.process_publisher?.[0]),
          fieldDetail('process_effective_reputation', row.process_effective_reputation),
          usePrevalence(row.process_sha256),
        ]}
      />
      <Details
        title={labels.inSearch}
        details={[
          { label: labels.runs, value: formatNumber(row.process_count) },
          { label: labels.devices, value: formatNumber(row.device_count) },
          timeDetail(labels.firstSeen, row.first_seen_timestamp),
          timeDetail(labels.lastSeen, row.device_timestamp),
        ]}
      />
    </>
  );
}
