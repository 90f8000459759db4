import type { ReactElement } from 'react';
import { usesWeekdays, type QueryValues } from '../../machines/live-query/query-values';
import { CheckboxField } from '../kit/checkbox-field';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { Row } from '../kit/layout';
import { TextField } from '../kit/text-field';
import { useServices } from '../kit/use-flow';
import type { Form } from '../kit/use-form';
import { describeTimeOfDay, queryMessages } from './messages';

const { panel: words, weekdays, positions } = queryMessages;

const TIMES = Array.from({ length: 48 }, (_, index) => ({
  value: index * 30,
  label: describeTimeOfDay(index * 30),
}));
const POSITIONS = [
  { value: undefined, label: words.byDate },
  ...[...positions].map(([value, name]) => ({ value, label: words.byPosition(name) })),
];

export function ScheduleFields({ values, change, problemWith }: Form<QueryValues>): ReactElement {
  const { timeZone } = useServices().clock;
  const { repeat } = values;
  return (
    <>
      <Row>
        <ChoiceField
          label={words.repeat}
          choices={choicesOf(words.repeats)}
          value={repeat}
          choose={(chosen) => change({ repeat: chosen })}
        />
        {repeat !== 'ONCE' && (
          <ChoiceField
            label={words.at(timeZone)}
            choices={TIMES}
            value={values.timeOfDay}
            choose={(timeOfDay) => change({ timeOfDay })}
          />
        )}
      </Row>
      {repeat === 'MONTHLY' && (
        <ChoiceField
          label={words.on}
          choices={POSITIONS}
          value={values.position}
          choose={(position) => change({ position })}
        />
      )}
      {usesWeekdays(values) && (
        <CheckboxField
          label={words.days}
          choices={choicesOf(weekdays)}
          values={values.weekdays}
          problem={problemWith('weekdays')}
          change={(chosen) => change({ weekdays: chosen })}
        />
      )}
      {repeat === 'MONTHLY' && !usesWeekdays(values) && (
        <TextField
          label={words.monthDay}
          value={values.monthDay}
          problem={problemWith('monthDay')}
          change={(monthDay) => change({ monthDay })}
        />
      )}
    </>
  );
}
