import { Checkbox } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { QueryValues } from '../../machines/live-query/query-values';
import { CodeBlock, Stack } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { Tabs } from '../kit/tabs';
import { TextField } from '../kit/text-field';
import { useForm, type FormActor } from '../kit/use-form';
import { queryMessages } from './messages';
import { Recommendations } from './recommendations';
import { ScheduleFields } from '../kit/schedule-fields';
import { SqlEditor } from './sql-editor';
import { TargetFields } from './target-fields';

const { panel: words, labels } = queryMessages;

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  gap: 28px;
  min-height: 440px;
`;

export default function QueryDialog({
  actor,
}: {
  actor: FormActor<QueryValues, string>;
}): ReactElement {
  const form = useForm(actor);
  const { values, change, problemWith, modal } = form;
  const { builder } = values;
  return (
    <Modal
      {...modal}
      isWide
      title={words.titles[builder]}
      confirmLabel={values.repeat === 'ONCE' ? words.run : words.schedule}
    >
      <Columns>
        <Stack>
          {builder !== 'rerun' && (
            <Tabs
              labels={words.builders}
              chosen={builder}
              choose={(chosen) => change({ builder: chosen })}
            />
          )}
          {builder === 'recommended' ? (
            <>
              <Recommendations {...form} />
              {values.sql && <CodeBlock>{values.sql}</CodeBlock>}
              {problemWith('sql') && <Notice tone="error">{problemWith('sql')}</Notice>}
            </>
          ) : (
            <SqlEditor {...form} />
          )}
        </Stack>
        <Stack>
          <TextField
            label={labels.name}
            value={values.name}
            problem={problemWith('name')}
            change={(name) => change({ name })}
          />
          <TargetFields {...form} />
          <ScheduleFields offersOnce {...form} />
          <Checkbox
            label={words.notify}
            checked={values.notify}
            onChange={(_, { checked }) => change({ notify: checked === true })}
          />
        </Stack>
      </Columns>
    </Modal>
  );
}
