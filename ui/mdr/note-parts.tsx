// What an alert's notes and a hunt's have in common.
import { Button } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { panelMessages } from '../alerts/panel-messages';
import { describeActor } from '../kit/describe-actor';
import { Muted, Row, Spacer, Stack, Truncated } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { FailureNotice } from '../kit/notice';
import type { Form } from '../kit/use-form';
import { Time } from '../kit/values';
import { NoteField } from './fields';

const { notes: words } = panelMessages;

interface NoteBodyProps {
  note: { author: string; create_timestamp: string; note: string };
  badges?: ReactNode;
  /** Its actions. */
  children: ReactNode;
}

export function NoteBody({ note, badges, children }: NoteBodyProps): ReactElement {
  return (
    <Stack $gap={4}>
      <Row>
        <Truncated as="strong">{describeActor(note.author)}</Truncated>
        <Spacer />
        <Muted>
          <Time value={note.create_timestamp} />
        </Muted>
      </Row>
      {badges && <Row $gap={4}>{badges}</Row>}
      <p>{note.note}</p>
      <Row $wrap $gap={0} style={{ justifyContent: 'flex-end' }}>
        {children}
      </Row>
    </Stack>
  );
}

interface ComposerProps {
  form: Pick<Form<{ note: string }>, 'values' | 'change' | 'problemWith' | 'modal'>;
  isReply?: boolean;
  hint?: string;
  /** Beside the button. */
  children?: ReactNode;
}

export function Composer({
  form,
  isReply,
  hint = words.hint,
  children,
}: ComposerProps): ReactElement {
  const { confirm, cancel, isBusy, failure } = form.modal;
  return (
    <Stack
      $gap={6}
      onKeyDown={({ key, ctrlKey, metaKey }) =>
        key === 'Enter' && (ctrlKey || metaKey) && confirm()
      }
    >
      <NoteField
        form={form}
        name="note"
        label={isReply ? words.reply : words.label}
        hint={hint}
        rows={3}
      />
      {failure && <FailureNotice failure={failure} />}
      <Row $wrap>
        <Button size="small" disabledFocusable={isBusy} onClick={confirm}>
          {isReply ? words.sendReply : words.add}
        </Button>
        {isReply && (
          <Button size="small" appearance="subtle" onClick={cancel}>
            {kitMessages.cancel}
          </Button>
        )}
        {children}
      </Row>
    </Stack>
  );
}
