import {
  Button,
  Field,
  Input,
  Popover,
  PopoverSurface,
  PopoverTrigger,
} from '@fluentui/react-components';
import { CalendarLtr20Regular } from '@fluentui/react-icons';
import { useState, type ReactElement, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { DAY } from '../../api/kit/time-range';
import { customRange, type TimeSelection } from '../../machines/kit/search-definition';
import { formatSpan, toLocalInput } from './format';
import { Muted, Stack } from './layout';
import { kitMessages } from './messages';
import { useServices } from './use-flow';

const { time: words } = kitMessages;

const Choices = styled.div`
  display: grid;
  grid-template-columns: 140px 240px;
  gap: 20px;
`;

const Preset = styled(Button)`
  justify-content: flex-start;
  font-weight: inherit;
`;

interface TimeRangeProps {
  time: TimeSelection;
  choose: (time: TimeSelection) => void;
}

export function TimeRangePicker({ time, choose }: TimeRangeProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const current = 'searchWindow' in time ? time.searchWindow : undefined;
  const chooseAndClose = (chosen: TimeSelection): void => {
    setOpen(false);
    choose(chosen);
  };
  return (
    <Popover
      trapFocus
      open={isOpen}
      onOpenChange={(_, { open }) => setOpen(open)}
      positioning="below-end"
    >
      <PopoverTrigger disableButtonEnhancement>
        <Button
          icon={<CalendarLtr20Regular />}
          aria-label={`${words.label}: ${describeTime(time)}`}
        >
          {describeTime(time)}
        </Button>
      </PopoverTrigger>
      <PopoverSurface aria-label={words.label}>
        <Choices>
          <Stack $gap={0}>
            {[...words.windows].map(([searchWindow, label]) => (
              <Preset
                key={searchWindow}
                appearance={searchWindow === current ? 'primary' : 'subtle'}
                onClick={() => chooseAndClose({ searchWindow })}
              >
                {label}
              </Preset>
            ))}
          </Stack>
          <CustomRange time={time} choose={chooseAndClose} />
        </Choices>
      </PopoverSurface>
    </Popover>
  );
}

function CustomRange({ time, choose }: TimeRangeProps): ReactElement {
  const { clock } = useServices();
  const [start, end] =
    'startTime' in time ? [time.startTime, time.endTime] : [clock.now() - DAY, clock.now()];

  function apply(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    const [from, to] = event.currentTarget.querySelectorAll('input');
    const range = customRange(from?.value ?? '', to?.value ?? '');
    to?.setCustomValidity(range ? '' : words.backwards);
    if (range) choose(range);
    else to?.reportValidity();
  }

  return (
    <form
      onSubmit={apply}
      onChange={({ currentTarget }) =>
        currentTarget.querySelectorAll('input')[1]?.setCustomValidity('')
      }
    >
      <Stack>
        <Field label={words.from}>
          <Input type="datetime-local" step={1} required defaultValue={toLocalInput(start)} />
        </Field>
        <Field label={words.to}>
          <Input type="datetime-local" step={1} required defaultValue={toLocalInput(end)} />
        </Field>
        <Muted>{words.zone(clock.timeZone)}</Muted>
        <Button type="submit">{words.apply}</Button>
      </Stack>
    </form>
  );
}

function describeTime(time: TimeSelection): string {
  if ('startTime' in time) return formatSpan(time.startTime, time.endTime);
  return words.windows.get(time.searchWindow) ?? words.otherWindow(time.searchWindow);
}
