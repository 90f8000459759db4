import { Button, Checkbox, tokens } from '@fluentui/react-components';
import { Add20Regular, Delete20Regular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { FilterRequest } from '../../api/forwarder/configs';
import {
  filterCheckMachine,
  filterFieldsMachine,
  type ForwarderValues,
} from '../../machines/forwarder/forwarders.machine';
import { IconButton } from '../kit/buttons';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { Eyebrow, Muted, Row, Stack } from '../kit/layout';
import { Notice } from '../kit/notice';
import { Loaded } from '../kit/states';
import { TextField } from '../kit/text-field';
import type { Form } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { forwarderMessages } from './messages';

const { filters: words, labels, actions } = forwarderMessages;

const BLANK: FilterRequest = { name: '', action: 'INCLUDE', enabled: true, query: '' };

const Line = styled.div`
  display: grid;
  grid-template-columns: 170px 110px minmax(0, 1fr) auto auto;
  align-items: end;
  gap: 4px 10px;
`;

const Verdict = styled.span`
  grid-column: 3 / -1;
  color: ${tokens.colorStatusDangerForeground1};
  font-size: ${tokens.fontSizeBase200};
`;

export function FilterFields({
  values,
  change,
  problemWith,
  failure,
}: Form<ForwarderValues>): ReactElement {
  const { filters, version_constraint: version } = values;
  const problem = problemWith('filters');
  return (
    <Stack>
      <Eyebrow>{words.title}</Eyebrow>
      <Muted>
        {words.hint} {words.example}
      </Muted>
      {filters.map((filter, index) => (
        <FilterLine
          key={filter.id ?? index}
          filter={filter}
          position={index + 1}
          version={version}
          edit={(edited) => change({ filters: filters.with(index, { ...filter, ...edited }) })}
          remove={() => change({ filters: filters.toSpliced(index, 1) })}
        />
      ))}
      {problem && <Notice tone="error">{failure ? problem : words.incomplete}</Notice>}
      <Row>
        <Button
          size="small"
          icon={<Add20Regular />}
          onClick={() => change({ filters: [...filters, BLANK] })}
        >
          {words.add}
        </Button>
      </Row>
      <FieldList key={version} version={version} />
    </Stack>
  );
}

interface LineProps {
  filter: FilterRequest;
  position: number;
  version: string;
  edit: (edited: Partial<FilterRequest>) => void;
  remove: () => void;
}

/** A query is checked once the focus has left it, not at every key. */
function FilterLine({ filter, position, version, edit, remove }: LineProps): ReactElement {
  const [leftAt, setLeftAt] = useState('');
  const { name, action, enabled, query } = filter;
  return (
    <Line role="group" aria-label={words.group(position)} onBlur={() => setLeftAt(query)}>
      <TextField label={labels.name} value={name} change={(typed) => edit({ name: typed })} />
      <ChoiceField
        label={labels.action}
        choices={choicesOf(actions)}
        value={action}
        choose={(chosen) => edit({ action: chosen })}
      />
      <TextField label={labels.query} value={query} change={(typed) => edit({ query: typed })} />
      <Checkbox
        label={labels.enabled}
        checked={enabled}
        onChange={(_, { checked }) => edit({ enabled: checked === true })}
      />
      <IconButton label={words.remove(position)} icon={<Delete20Regular />} onClick={remove} />
      {query !== '' && query === leftAt && (
        <QueryCheck key={version + query} query={query} version={version} />
      )}
    </Line>
  );
}

function QueryCheck(params: { query: string; version: string }): ReactNode {
  const message = useResource(filterCheckMachine, params).data?.message;
  return message && <Verdict role="alert">{message}</Verdict>;
}

function FieldList({ version }: { version: string }): ReactElement {
  return (
    <details>
      <summary>{words.fields}</summary>
      <Loaded resource={useResource(filterFieldsMachine, version)}>
        {({ fields }) => <Muted>{fields.map(({ name }) => name).join(', ')}</Muted>}
      </Loaded>
    </details>
  );
}
