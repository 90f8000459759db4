import { Button, Field, Textarea } from '@fluentui/react-components';
import { useRef, type ReactElement } from 'react';
import type { AssetGroup } from '../../api/asset-groups/groups';
import {
  addMembersMachine,
  deviceSuggestionsMachine,
  UNFINISHED_NAME,
  UNKNOWN_DEVICE,
} from '../../machines/asset-groups/members.machine';
import { Row } from '../kit/layout';
import { Modal } from '../kit/modal';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { groupMessages } from './messages';

const { members: words } = groupMessages;

export default function AddMembersDialog({
  group,
  close,
}: {
  group: AssetGroup;
  close: () => void;
}): ReactElement {
  const { values, change, problemWith, failure, modal } = useOwnForm(
    addMembersMachine,
    { groupId: group.id, devices: '' },
    { close, success: words.added },
  );
  const field = useRef<HTMLTextAreaElement>(null);
  const typed = UNFINISHED_NAME.exec(values.devices)?.[0] ?? '';

  function complete(name: string): void {
    change({ devices: values.devices.replace(UNFINISHED_NAME, () => `${name}, `) });
    field.current?.focus();
  }

  return (
    <Modal {...modal} title={words.addTitle(group.name)} confirmLabel={words.add}>
      <Field
        label={words.field}
        hint={words.hint}
        validationMessage={
          failure?.code === UNKNOWN_DEVICE
            ? words.unknown(failure.args ?? [])
            : problemWith('devices')
        }
      >
        <Textarea
          ref={field}
          rows={3}
          resize="vertical"
          spellCheck={false}
          value={values.devices}
          onChange={(_, { value }) => change({ devices: value })}
        />
      </Field>
      <Row $wrap $gap={6} role="group" aria-label={words.suggestions} style={{ minHeight: 24 }}>
        {typed && <Suggestions key={typed} text={typed} choose={complete} />}
      </Row>
    </Modal>
  );
}

/** They are a convenience, so a failure shows nothing. */
function Suggestions({
  text,
  choose,
}: {
  text: string;
  choose: (name: string) => void;
}): ReactElement[] {
  const { results = [] } = useResource(deviceSuggestionsMachine, { text }).data ?? {};
  return results.map(({ id, name }) => (
    <Button key={id} size="small" shape="circular" onClick={() => choose(name)}>
      {name}
    </Button>
  ));
}
