import { Tab, TabList } from '@fluentui/react-components';
import type { KeyboardEvent, ReactElement } from 'react';

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface TabsProps<Name extends string> {
  /** Each tab's label, by its name, in order. */
  labels: Record<Name, string>;
  chosen: Name;
  choose: (name: Name) => void;
}

/**
 * Use this in place of Fluent's `TabList`. That one moves focus with hidden focusable sentinels,
 * which a screen reader can land on; here they are turned off and the arrow keys handled directly.
 */
export function Tabs<Name extends string>({
  labels,
  chosen,
  choose,
}: TabsProps<Name>): ReactElement {
  const names = Object.keys(labels) as Name[];

  function onKeyDown({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
    const step = STEPS[key];
    if (!step) return;
    const index = (names.indexOf(chosen) + step + names.length) % names.length;
    currentTarget.querySelectorAll('button')[index]?.focus();
    choose(names[index] ?? chosen);
  }

  return (
    <TabList size="small" data-tabster={undefined} selectedValue={chosen} onKeyDown={onKeyDown}>
      {names.map((name) => (
        <Tab
          key={name}
          value={name}
          tabIndex={name === chosen ? 0 : -1}
          onClick={() => choose(name)}
        >
          {labels[name]}
        </Tab>
      ))}
    </TabList>
  );
}
