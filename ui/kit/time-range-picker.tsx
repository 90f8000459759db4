import { Button } from '@fluentui/react-components';
import { CalendarLtr20Regular } from '@fluentui/react-icons';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import type { TimeSelection } from '../../machines/kit/search-definition';
import { formatSpan } from './format';
import { kitMessages } from './messages';

const TimeRangePopover = lazy(() => import('./time-range-popover'));

const { time: words } = kitMessages;

interface TimeRangePickerProps {
  time: TimeSelection;
  choose: (time: TimeSelection) => void;
}

export function TimeRangePicker({ time, choose }: TimeRangePickerProps): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <Button
        icon={<CalendarLtr20Regular />}
        aria-label={`${words.label}: ${describeTime(time)}`}
        aria-haspopup="dialog"
        aria-expanded={anchor !== undefined}
        style={{ flex: 'none' }}
        onClick={({ currentTarget }) => setAnchor(anchor ? undefined : currentTarget)}
      >
        {describeTime(time)}
      </Button>
      <Suspense>
        {anchor && (
          <TimeRangePopover
            anchor={anchor}
            time={time}
            choose={choose}
            close={() => setAnchor(undefined)}
          />
        )}
      </Suspense>
    </>
  );
}

function describeTime(time: TimeSelection): string {
  if ('startTime' in time) return formatSpan(time.startTime, time.endTime);
  return words.windows.get(time.searchWindow) ?? words.otherWindow(time.searchWindow);
}
