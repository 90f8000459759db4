import type { ReactElement } from 'react';
import { setRetention, type Retention } from '../../api/support/configuration';
import {
  retentionClassesMachine,
  retentionFormMachine,
  retentionMachine,
} from '../../machines/support/configuration.machine';
import type { Named } from '../../machines/support/organisations.machine';
import { Card } from '../kit/card';
import { ChoiceField } from '../kit/choice-field';
import { DialogButton } from '../kit/dialog-button';
import { enumToWords } from '../kit/format';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Loaded } from '../kit/states';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { supportMessages } from './messages';

const words = supportMessages.retention;

export function RetentionCard({ org_key }: Named): ReactElement {
  const resource = useResource(retentionMachine, { org_key });
  const { data: saved } = resource;
  const edit = saved && (
    <DialogButton
      requires={setRetention.access}
      size="small"
      dialog={(close) => <RetentionDialog org_key={org_key} saved={saved} close={close} />}
    >
      {supportMessages.edit}
    </DialogButton>
  );
  return (
    <Card title={words.title} actions={edit}>
      <Loaded resource={resource}>
        {({ retention_days, effective_days }) => (
          <Paragraph>
            {words.kept(effective_days)}{' '}
            {effective_days > retention_days && words.extended(retention_days)}
          </Paragraph>
        )}
      </Loaded>
    </Card>
  );
}

function RetentionDialog({
  org_key,
  saved,
  close,
}: Named & { saved: Retention; close: () => void }): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    retentionFormMachine,
    { org_key, savedId: saved.id, id: saved.id },
    { close, success: () => supportMessages.saved },
  );
  return (
    <Modal {...modal} title={words.title} confirmLabel={supportMessages.save}>
      <Loaded resource={useResource(retentionClassesMachine, undefined)}>
        {({ results }) => (
          <ChoiceField
            label={words.field}
            hint={words.warning}
            problem={problemWith('id')}
            choices={results.map(({ id, retention_days }) => ({
              value: id,
              label: words.choice(enumToWords(id), retention_days),
            }))}
            value={values.id}
            choose={(id) => change({ id })}
          />
        )}
      </Loaded>
    </Modal>
  );
}
