import { Button, Field, Input, Textarea, tokens } from '@fluentui/react-components';
import { Add20Regular, Delete20Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { fieldNames } from '../../api/query/fields';
import { processCatalogue } from '../../api/query/telemetry-fields';
import {
  BLANK_INDICATOR,
  reportFormMachine,
  type IndicatorValues,
  type ReportValues,
} from '../../machines/watchlists/reports.machine';
import { IconButton } from '../kit/buttons';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { Row, Stack, Surface } from '../kit/layout';
import { Modal } from '../kit/modal';
import { useOwnForm } from '../kit/use-form';
import { SEVERITY_CHOICES } from '../kit/values';
import { pageMessages } from './page-messages';

const { labels, report: words, ioc: iocWords } = pageMessages;

const FIELDS = fieldNames(processCatalogue).map((value) => ({ value, label: value }));

const Pair = styled(Row)`
  align-items: flex-start;

  > .fui-Field {
    flex: 1;
    min-width: 0;
  }

  > button {
    align-self: flex-end;
  }
`;

const IndicatorCard = styled(Surface)`
  padding: 10px 12px;
`;

export default function ReportDialog({
  report,
  close,
}: {
  report: ReportValues;
  close: () => void;
}): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(reportFormMachine, report, {
    close,
    success: () => words.saved,
  });
  const { indicators } = values;
  const refused = indicators.findIndex((_, index) => modal.failure?.field === `iocs_v2[${index}]`);
  const problemAt = (index: number): string | undefined => {
    if (index === refused) return modal.failure?.message;
    return indicators[index]?.text.trim() ? undefined : problemWith('indicators');
  };

  return (
    <Modal
      {...modal}
      failure={refused < 0 ? modal.failure : undefined}
      title={'report' in report.place ? words.editTitle : words.add}
      confirmLabel={words.save}
    >
      <Field label={labels.title} validationMessage={problemWith('title')}>
        <Input value={values.title} onChange={(_, { value }) => change({ title: value })} />
      </Field>
      <Field label={labels.description} validationMessage={problemWith('description')}>
        <Textarea
          resize="vertical"
          value={values.description}
          onChange={(_, { value }) => change({ description: value })}
        />
      </Field>
      <Pair>
        <ChoiceField
          label={labels.severity}
          choices={SEVERITY_CHOICES}
          value={values.severity}
          choose={(severity) => change({ severity })}
        />
        <Field label={labels.link} validationMessage={problemWith('link')}>
          <Input value={values.link} onChange={(_, { value }) => change({ link: value })} />
        </Field>
      </Pair>
      <Field label={labels.tags} hint={words.tagsHint} validationMessage={problemWith('tags')}>
        <Input value={values.tags} onChange={(_, { value }) => change({ tags: value })} />
      </Field>
      {indicators.map((ioc, index) => (
        <IndicatorEditor
          key={index}
          position={index + 1}
          ioc={ioc}
          problem={problemAt(index)}
          edit={(edited) => change({ indicators: indicators.with(index, { ...ioc, ...edited }) })}
          remove={
            indicators.length > 1
              ? () => change({ indicators: indicators.toSpliced(index, 1) })
              : undefined
          }
        />
      ))}
      <Row>
        <Button
          icon={<Add20Regular />}
          onClick={() => change({ indicators: [...indicators, BLANK_INDICATOR] })}
        >
          {iocWords.add}
        </Button>
      </Row>
    </Modal>
  );
}

interface IndicatorEditorProps {
  position: number;
  ioc: IndicatorValues;
  problem: string | undefined;
  edit: (edited: Partial<IndicatorValues>) => void;
  remove: (() => void) | undefined;
}

export function IndicatorEditor({
  position,
  ioc,
  problem,
  edit,
  remove,
}: IndicatorEditorProps): ReactElement {
  const { match_type: type } = ioc;
  return (
    <IndicatorCard role="group" aria-label={iocWords.name(position)}>
      <Stack $gap={8}>
        <Pair>
          <ChoiceField
            label={iocWords.type}
            choices={choicesOf(iocWords.types)}
            value={type}
            choose={(match_type) => edit({ match_type })}
          />
          {type !== 'query' && (
            <ChoiceField
              label={iocWords.field}
              choices={FIELDS}
              value={ioc.field}
              choose={(field) => edit({ field })}
            />
          )}
          {remove && (
            <IconButton
              label={iocWords.removeNamed(position)}
              icon={<Delete20Regular />}
              onClick={remove}
            />
          )}
        </Pair>
        <Field label={iocWords.texts[type]} hint={iocWords.hints[type]} validationMessage={problem}>
          <Textarea
            resize="vertical"
            spellCheck={false}
            textarea={{ style: { fontFamily: tokens.fontFamilyMonospace } }}
            value={ioc.text}
            onChange={(_, { value }) => edit({ text: value })}
          />
        </Field>
      </Stack>
    </IndicatorCard>
  );
}
