import { Select } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { SearchDefinition } from '../../machines/kit/search-definition';
import type { ListEvent } from '../../machines/kit/search.machine';
import { revealControls } from './format';

interface FilterSelectProps {
  label: string;
  field: string;
  /** Each value's words, and the words for no filter at all. */
  choices: Record<string, string>;
  any: string;
  definition: SearchDefinition;
  send: (event: ListEvent) => void;
}

/** For a list's toolbar: a filter that has one value at a time. */
export function FilterSelect({
  label,
  field,
  choices,
  any,
  definition,
  send,
}: FilterSelectProps): ReactElement {
  const [current = '', ...others] = definition.criteria[field] ?? [];
  return (
    <Select
      size="small"
      aria-label={label}
      value={others.length === 0 && current in choices ? current : ''}
      onChange={(_, { value }) =>
        send({ type: 'search.refined', refinement: { kind: 'only', field, value } })
      }
    >
      <option value="">{any}</option>
      {Object.entries(choices).map(([value, words]) => (
        <option key={value} value={value}>
          {revealControls(words)}
        </option>
      ))}
    </Select>
  );
}
