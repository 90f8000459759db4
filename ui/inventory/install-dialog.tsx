import type { ReactElement, ReactNode } from 'react';
import type { ComputeResource } from '../../api/inventory/compute-resources';
import type { SearchFilters } from '../../api/kit/search';
import {
  canInstallOn,
  installMachine,
  installTargetsMachine,
} from '../../machines/sensors/installation.machine';
import { describeCause } from '../kit/failures';
import { DialogWhenLoaded, InfoDialog } from '../kit/info-dialog';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { inventoryMessages } from './messages';
import { VersionField } from './version-field';

const { install: words } = inventoryMessages;

export default function InstallDialog({
  filters,
  close,
}: {
  filters: SearchFilters;
  close: () => void;
}): ReactElement {
  return (
    <DialogWhenLoaded
      resource={useResource(installTargetsMachine, filters)}
      title={words.button}
      close={close}
    >
      {({ results }) => {
        const machines = results.filter(canInstallOn);
        const skipped = results.length - machines.length;
        const notice = skipped > 0 && <Notice tone="warning">{words.skipped(skipped)}</Notice>;
        return machines.length > 0 ? (
          <InstallForm machines={machines} notice={notice} close={close} />
        ) : (
          <InfoDialog title={words.nothingTitle} close={close}>
            {notice}
          </InfoDialog>
        );
      }}
    </DialogWhenLoaded>
  );
}

interface InstallFormProps {
  machines: ComputeResource[];
  notice: ReactNode;
  close: () => void;
}

function InstallForm({ machines, notice, close }: InstallFormProps): ReactElement {
  const { values, change, problemWith, failure, modal } = useOwnForm(
    installMachine,
    { resourceIds: machines.map(({ id }) => id) },
    { close, success: () => words.started(machines.length) },
  );
  return (
    <Modal
      {...modal}
      failure={undefined}
      title={words.title(machines.length)}
      confirmLabel={words.confirm}
    >
      {notice}
      <VersionField
        versions={values.versions}
        choose={(versions) => change({ versions })}
        problem={problemWith('versions')}
      />
      {failure && (
        <Notice tone="error">
          {words.errors.get(failure.code) ?? `${words.otherError} ${describeCause(failure)}`}
        </Notice>
      )}
    </Modal>
  );
}
