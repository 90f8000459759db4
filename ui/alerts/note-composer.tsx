import { Button, Field, Textarea } from '@fluentui/react-components';
import { useEffect, useRef, type ReactElement } from 'react';
import { noteFormMachine, type NoteValues } from '../../machines/alerts/notes.machine';
import { Row, Stack } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { FailureNotice } from '../kit/notice';
import { useOwnForm, type Form } from '../kit/use-form';
import { panelMessages } from './panel-messages';

const { notes: words } = panelMessages;

export function NoteField({
  form,
  label,
}: {
  form: Form<NoteValues>;
  label: string;
}): ReactElement {
  return (
    <Field label={label} hint={words.hint} validationMessage={form.problemWith('note')}>
      <Textarea
        rows={3}
        resize="vertical"
        value={form.values.note}
        onChange={(_, { value }) => form.change({ note: value })}
      />
    </Field>
  );
}

export function NoteComposer({
  close,
  ...place
}: Omit<NoteValues, 'note'> & { close: () => void }): ReactElement {
  const form = useOwnForm(noteFormMachine, { ...place, note: '' }, { close });
  const { confirm, cancel, isBusy, failure } = form.modal;
  const isReply = place.parentId !== undefined;
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isReply) frame.current?.querySelector('textarea')?.focus();
  }, [isReply]);

  return (
    <Stack
      ref={frame}
      $gap={6}
      onKeyDown={({ key, ctrlKey, metaKey }) =>
        key === 'Enter' && (ctrlKey || metaKey) && confirm()
      }
    >
      <NoteField form={form} label={isReply ? words.reply : words.label} />
      {failure && <strong>{words.notAdded}</strong>}
      {failure && <FailureNotice failure={failure} />}
      <Row>
        <Button size="small" disabledFocusable={isBusy} onClick={confirm}>
          {isReply ? words.sendReply : words.add}
        </Button>
        {isReply && (
          <Button size="small" appearance="subtle" onClick={cancel}>
            {kitMessages.cancel}
          </Button>
        )}
      </Row>
    </Stack>
  );
}
