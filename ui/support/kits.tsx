import type { ReactElement } from 'react';
import { KIT_TYPES } from '../../api/inventory/devices';
import { canBePublished, publishKits } from '../../api/support/configuration';
import {
  allKitsMachine,
  kitFormMachine,
  publishedKitsMachine,
  type KitValues,
} from '../../machines/support/configuration.machine';
import type { Named } from '../../machines/support/organisations.machine';
import { Card } from '../kit/card';
import { CheckboxField } from '../kit/checkbox-field';
import { DialogButton } from '../kit/dialog-button';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { Reported } from '../kit/values';
import { supportMessages } from './messages';

const words = supportMessages.kits;

export function KitsCard({ org_key }: Named): ReactElement {
  const resource = useResource(publishedKitsMachine, { org_key });
  const { data } = resource;
  const publish = data && (
    <DialogButton
      requires={publishKits.access}
      size="small"
      dialog={(close) => <KitsDialog saved={{ org_key, ...data }} close={close} />}
    >
      {words.publish}
    </DialogButton>
  );
  return (
    <Card title={words.title} hint={words.hint} actions={publish}>
      <Loaded resource={resource}>
        {({ kitIds }) => (
          <RowsTable
            rows={KIT_TYPES}
            keyOf={(type) => type}
            columns={{
              [words.type]: (type) => words.types[type],
              [words.versions]: (type) => (
                <Reported value={kitIds[type]?.join(', ').replaceAll(`${type}-`, '')} />
              ),
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}

function KitsDialog({ saved, close }: { saved: KitValues; close: () => void }): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(kitFormMachine, saved, {
    close,
    success: () => words.published,
  });
  return (
    <Modal {...modal} title={words.publishTitle} confirmLabel={words.confirm}>
      <Loaded resource={useResource(allKitsMachine, undefined)}>
        {({ results }) =>
          KIT_TYPES.map((type) => (
            <CheckboxField
              key={type}
              label={words.types[type]}
              choices={results
                .filter((kit) => kit.type === type && canBePublished(kit))
                .map(({ id, version }) => ({ value: id, label: version }))}
              values={values.kitIds[type] ?? []}
              change={(ids) => change({ kitIds: { ...values.kitIds, [type]: ids } })}
            />
          ))
        }
      </Loaded>
      {problemWith('kitIds') && <Notice tone="error">{words.noneChosen}</Notice>}
    </Modal>
  );
}
