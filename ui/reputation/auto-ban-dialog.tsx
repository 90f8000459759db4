import type { ReactElement } from 'react';
import { HIGHEST_SCORE, LOWEST_SCORE, type AutoBan } from '../../api/reputation/auto-ban';
import { autoBanFormMachine, autoBanValues } from '../../machines/reputation/settings.machine';
import { ChoiceField } from '../kit/choice-field';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { useOwnForm } from '../kit/use-form';
import { reputationMessages } from './messages';

const { autoBan: words } = reputationMessages;

const LEVELS = [
  { value: undefined, label: words.off },
  ...Array.from(
    { length: HIGHEST_SCORE - LOWEST_SCORE + 1 },
    (_, index) => HIGHEST_SCORE - index,
  ).map((value) => ({
    value,
    label: words.from(value),
  })),
];

export default function AutoBanDialog({
  setting,
  close,
}: {
  setting: AutoBan;
  close: () => void;
}): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    autoBanFormMachine,
    autoBanValues(setting),
    {
      close,
      success: () => words.saved,
    },
  );
  return (
    <Modal {...modal} title={words.title} confirmLabel={words.save}>
      <Paragraph>{words.explanation}</Paragraph>
      <ChoiceField
        label={words.level}
        choices={LEVELS}
        value={values.banScore}
        choose={(banScore) => change({ banScore })}
      />
      {values.banScore !== undefined && (
        <ChoiceField
          label={words.greyLevel}
          hint={words.greyHint}
          choices={LEVELS}
          value={values.greyScore}
          choose={(greyScore) => change({ greyScore })}
          problem={problemWith('greyScore') && words.greyTooHigh}
        />
      )}
    </Modal>
  );
}
