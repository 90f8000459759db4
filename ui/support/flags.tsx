import type { ReactElement } from 'react';
import { setOrganisationFlags, type FlagState } from '../../api/support/configuration';
import { flagFormMachine, flagsMachine } from '../../machines/support/configuration.machine';
import type { Named } from '../../machines/support/organisations.machine';
import { Card } from '../kit/card';
import { ChoiceField } from '../kit/choice-field';
import { DialogButton } from '../kit/dialog-button';
import { enumToWords } from '../kit/format';
import { FieldPair, Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { supportMessages } from './messages';

const words = supportMessages.flags;

const nameOf = ({ name }: FlagState): string =>
  words.names.get(name) ?? enumToWords(name.replaceAll('-', '_'));
const onOrOff = (isOn: boolean): string => (isOn ? words.on : words.off);

export function FlagsCard({ org_key }: Named): ReactElement {
  const edit = (
    <DialogButton
      requires={setOrganisationFlags.access}
      size="small"
      dialog={(close) => <FlagsDialog org_key={org_key} close={close} />}
    >
      {supportMessages.edit}
    </DialogButton>
  );
  return (
    <Card title={words.title} actions={edit}>
      <Loaded resource={useResource(flagsMachine, { org_key })}>
        {({ uifeatureData }) => (
          <RowsTable
            rows={uifeatureData}
            keyOf={({ name }) => name}
            columns={{
              [words.flag]: nameOf,
              [words.state]: ({ own, inherited }) =>
                own === null ? words.inherited(onOrOff(inherited)) : onOrOff(own),
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}

/** Without a key, the global flags. */
export function FlagsDialog({
  org_key,
  close,
}: Partial<Named> & { close: () => void }): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    flagFormMachine,
    { org_key, changes: [] },
    { close, success: () => supportMessages.saved },
  );
  const unset = org_key ? words.inherited : words.byDefault;

  const field = (flag: FlagState): ReactElement => {
    const { name, own, inherited } = flag;
    const changed = values.changes.find((one) => one.name === name);
    const others = values.changes.filter((one) => one !== changed);
    return (
      <ChoiceField
        key={name}
        label={nameOf(flag)}
        choices={[
          { value: null, label: unset(onOrOff(inherited)) },
          { value: true, label: words.on },
          { value: false, label: words.off },
        ]}
        value={changed ? changed.enabled : own}
        choose={(enabled) =>
          change({ changes: enabled === own ? others : [...others, { name, enabled }] })
        }
      />
    );
  };
  return (
    <Modal
      {...modal}
      title={org_key ? words.title : words.globalTitle}
      confirmLabel={supportMessages.save}
    >
      {!org_key && <Paragraph>{words.globalDetail}</Paragraph>}
      <Loaded resource={useResource(flagsMachine, { org_key })}>
        {({ uifeatureData }) => <FieldPair>{uifeatureData.map(field)}</FieldPair>}
      </Loaded>
      {problemWith('changes') && <Notice tone="error">{problemWith('changes')}</Notice>}
    </Modal>
  );
}
