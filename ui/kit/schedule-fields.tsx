import type { ReactElement } from 'react';
import { usesWeekdays, type ScheduleValues } from '../../machines/kit/schedule-values';
import { CheckboxField } from './checkbox-field';
import { ChoiceField, choicesOf } from './choice-field';
import { Row } from './layout';
import { describeTimeOfDay, scheduleMessages as words } from './schedule-messages';
import { TextField } from './text-field';
import { useServices } from './use-flow';
import type { Form } from './use-form';

const { weekdays, positions } = words;

const TIMES = Array.from({ length: 48 }, (_, index) => ({
  value: index * 30,
  label: describeTimeOfDay(index * 30),
}));
const POSITIONS = [
  { value: undefined, label: words.byDate },
  ...[...positions].map(([value, name]) => ({ value, label: words.byPosition(name) })),
];

interface ScheduleFieldsProps extends Pick<
  Form<ScheduleValues>,
  'values' | 'change' | 'problemWith'
> {
  /** The user's own by default. */
  timeZone?: string;
  offersOnce?: true;
}

export function ScheduleFields({
  values,
  change,
  problemWith,
  timeZone,
  offersOnce,
}: ScheduleFieldsProps): ReactElement {
  const { clock } = useServices();
  const { repeat } = values;
  const once = offersOnce ? [{ value: 'ONCE' as const, label: words.once }] : [];
  return (
    <>
      <Row>
        <ChoiceField<ScheduleValues['repeat']>
          label={words.repeat}
          choices={[...once, ...choicesOf(words.repeats)]}
          value={repeat}
          choose={(chosen) => change({ repeat: chosen })}
        />
        {repeat !== 'ONCE' && (
          <ChoiceField
            label={words.at(timeZone ?? clock.timeZone)}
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
