import { Field, Textarea } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { setAutoclose } from '../../api/alerts/threats';
import {
  autocloseFormMachine,
  autocloseRulesMachine,
  stoppingAutoclose,
  type AutocloseValues,
} from '../../machines/alerts/threat.machine';
import { ChangeButton } from '../kit/buttons';
import { ChoiceField } from '../kit/choice-field';
import { DialogButton } from '../kit/dialog-button';
import { Eyebrow, Paragraph, Row, Stack } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Loaded } from '../kit/states';
import { useOwnForm } from '../kit/use-form';
import { useInstantChange } from '../kit/use-instant-change';
import { useResource } from '../kit/use-resource';
import { alertMessages } from './messages';
import { panelMessages } from './panel-messages';

const { autoclose: words } = panelMessages;
const { closureReasons, labels } = alertMessages;

/** A rule can record only these. */
const REASONS = (['RESOLVED_BENIGN_KNOWN_GOOD', 'DUPLICATE_CLEANUP', 'NO_REASON'] as const).map(
  (value) => ({
    value,
    label: closureReasons[value],
  }),
);

export function Autoclose({ threatId }: { threatId: string }): ReactElement {
  return (
    <Stack $gap={8}>
      <Eyebrow>{words.title}</Eyebrow>
      <Loaded resource={useResource(autocloseRulesMachine, { threat_id: threatId })}>
        {({ results: [rule] }) => (
          <>
            <Paragraph>
              {rule ? words.on(closureReasons[rule.closure_reason], rule.closed_count) : words.off}
            </Paragraph>
            {rule?.comment && <Paragraph as="q">{rule.comment}</Paragraph>}
            <Row>
              {rule ? (
                <RemoveRuleButton threatId={threatId} />
              ) : (
                <DialogButton
                  requires={setAutoclose.access}
                  size="small"
                  dialog={(close) => <AutocloseDialog threatId={threatId} close={close} />}
                >
                  {words.start}
                </DialogButton>
              )}
            </Row>
          </>
        )}
      </Loaded>
    </Stack>
  );
}

export function RemoveRuleButton({ threatId }: { threatId: string }): ReactElement {
  const { make, isSaving } = useInstantChange();
  return (
    <ChangeButton
      requires={setAutoclose.access}
      size="small"
      disabled={isSaving}
      onClick={() =>
        make(stoppingAutoclose(threatId), { success: words.stopped, failure: words.notStopped })
      }
    >
      {words.stop}
    </ChangeButton>
  );
}

function AutocloseDialog({
  threatId,
  close,
}: {
  threatId: string;
  close: () => void;
}): ReactElement {
  const blank: AutocloseValues = {
    threat_id: threatId,
    closureReason: 'RESOLVED_BENIGN_KNOWN_GOOD',
    comment: '',
  };
  const { values, change, problemWith, modal } = useOwnForm(autocloseFormMachine, blank, {
    close,
    success: () => words.added,
  });
  return (
    <Modal {...modal} title={words.dialog} confirmLabel={words.confirm}>
      <Paragraph>{words.intro}</Paragraph>
      <ChoiceField
        label={labels.closureReason}
        choices={REASONS}
        value={values.closureReason}
        choose={(closureReason) => change({ closureReason })}
      />
      <Field label={words.comment} validationMessage={problemWith('comment')}>
        <Textarea value={values.comment} onChange={(_, { value }) => change({ comment: value })} />
      </Field>
    </Modal>
  );
}
