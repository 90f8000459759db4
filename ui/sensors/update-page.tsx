import type { ReactElement } from 'react';
import { useParams } from 'wouter';
import type { InboxEntry } from '../../api/sensors/inbox';
import { cancelUpdateJob, renameUpdateJob, type UpdateJob } from '../../api/sensors/update-jobs';
import { updateExport } from '../../machines/inventory/exports';
import { ALL_DEVICES_PATH, deviceLink } from '../../machines/inventory/links';
import { updateCancellation } from '../../machines/sensors/requests';
import {
  renameUpdateMachine,
  updateJobMachine,
  updateSensorSearchMachine,
  updateSensorsPage,
} from '../../machines/sensors/update-jobs.machine';
import { inventoryMessages } from '../inventory/messages';
import type { TableSpec } from '../kit/columns';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { ExportButton } from '../kit/export-button';
import { describeCause } from '../kit/failures';
import { Modal } from '../kit/modal';
import { Page } from '../kit/page';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { TextField } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { useRowLinks, useSearch } from '../kit/use-search';
import { sensorMessages } from './messages';
import { requestColumns } from './request-cells';
import { SensorTraffic } from './sensor-traffic';
import { UpdateStatus } from './update-status';

const { updates: words } = sensorMessages;

const table: TableSpec<InboxEntry> = {
  id: 'sensor-update',
  label: words.title,
  idOf: ({ deviceId }) => String(deviceId),
  columns: [
    { ...requestColumns.device, width: 180, isPrimary: true, cell: ({ deviceName }) => deviceName },
    requestColumns.status,
    { id: 'subject', label: words.version, width: 90, cell: ({ subject }) => subject },
    requestColumns.outcome,
    requestColumns.updated,
  ],
};

export default function UpdatePage(): ReactElement {
  const { id } = useParams<{ id: string }>();
  const { data: job } = useResource(updateJobMachine, { job_id: id });
  const search = useSearch(updateSensorSearchMachine, updateSensorsPage(id));
  const send = useRowLinks(search.send, deviceLink);
  return (
    <Page
      parent={{ title: inventoryMessages.allDevices, path: ALL_DEVICES_PATH }}
      title={job?.name ?? words.title}
      badges={job && <UpdateStatus job={job} />}
      subtitle={job && words.summary(job)}
      actions={
        <>
          <SensorTraffic />
          {job && <UpdateButtons job={job} />}
        </>
      }
    >
      <SearchLayout {...search} queryBar={words.sensorQuery}>
        <Results
          {...search}
          send={send}
          spec={table}
          describeTotal={words.sensors}
          tools={
            <>
              {search.tools}
              <ExportButton
                total={search.page?.num_found ?? 0}
                start={updateExport(id, search.definition)}
              />
            </>
          }
          empty={null}
        />
      </SearchLayout>
    </Page>
  );
}

function UpdateButtons({ job }: { job: UpdateJob }): ReactElement {
  const { button, title, effect, success } = words.cancel;
  return (
    <>
      <DialogButton
        requires={renameUpdateJob.access}
        dialog={(close) => <RenameDialog job={job} close={close} />}
      >
        {words.rename.button}
      </DialogButton>
      {job.status === 'IN_PROGRESS' && (
        <ConfirmButton
          requires={cancelUpdateJob.access}
          question={() => ({
            title: title(job.name),
            confirmLabel: button,
            change: updateCancellation(job.id),
            success,
            children: effect(job.num_waiting),
          })}
        >
          {button}
        </ConfirmButton>
      )}
    </>
  );
}

function RenameDialog({
  job: { id, name },
  close,
}: {
  job: UpdateJob;
  close: () => void;
}): ReactElement {
  const { button, title, success, failed } = words.rename;
  const { values, change, problemWith, failure, modal } = useOwnForm(
    renameUpdateMachine,
    { id, name },
    { close, success: () => success },
  );
  return (
    <Modal {...modal} failure={undefined} title={title} confirmLabel={button}>
      <TextField
        label={words.name}
        value={values.name}
        change={(typed) => change({ name: typed })}
        problem={failure ? `${failed(name)} ${describeCause(failure)}` : problemWith('name')}
      />
    </Modal>
  );
}
