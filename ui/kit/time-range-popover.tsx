import { Button, Field, Input, Popover, PopoverSurface } from '@fluentui/react-components';
import type { ReactElement, SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { DAY } from '../../api/kit/time-range';
import { toWallClock } from '../../api/kit/time-zone';
import { customRange, type TimeSelection } from '../../machines/kit/search-definition';
import { Muted, Stack } from './layout';
import { kitMessages } from './messages';
import { useServices } from './use-flow';
import { useFocusReturn } from './use-focus-return';

const { time: words } = kitMessages;

const Choices = styled.div`
  display: grid;
  grid-template-columns: 140px auto;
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

interface PopoverProps extends TimeRangeProps {
  anchor: HTMLElement;
  close: () => void;
}

export default function TimeRangePopover({
  anchor,
  time,
  choose,
  close,
}: PopoverProps): ReactElement {
  useFocusReturn();
  const current = 'searchWindow' in time ? time.searchWindow : undefined;
  const chooseAndClose = (chosen: TimeSelection): void => {
    close();
    choose(chosen);
  };
  return (
    <Popover
      open
      trapFocus
      positioning={{ target: anchor, position: 'below', align: 'end' }}
      onOpenChange={({ target }) => {
        // A click on the button is the button's to handle.
        if (!(target instanceof Node && anchor.contains(target))) close();
      }}
    >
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
    'startTime' in time
      ? [Date.parse(time.startTime), Date.parse(time.endTime)]
      : [clock.now() - DAY, clock.now()];

  function apply(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    const [from, to] = event.currentTarget.querySelectorAll('input');
    const range = customRange(from?.value ?? '', to?.value ?? '', clock.timeZone);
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
          <Input
            type="datetime-local"
            step={1}
            required
            defaultValue={toWallClock(start, clock.timeZone)}
          />
        </Field>
        <Field label={words.to}>
          <Input
            type="datetime-local"
            step={1}
            required
            defaultValue={toWallClock(end, clock.timeZone)}
          />
        </Field>
        <Muted>{words.zone(clock.timeZone)}</Muted>
        <Button type="submit">{words.apply}</Button>
      </Stack>
    </form>
  );
}
