import { Button, Input, tokens } from '@fluentui/react-components';
import { Search20Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import {
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { styled } from 'styled-components';
import type { Failure } from '../../machines/kit/failure';
import type { QueryBarMachine } from '../../machines/kit/query-bar.machine';
import { explainFailure } from './failures';
import { revealControls } from './format';
import { Mono, Surface } from './layout';
import { kitMessages } from './messages';
import { useFlow } from './use-flow';

const CONTEXT_AROUND_ERROR = 30;

const Frame = styled.div`
  position: relative;
  display: grid;
  flex: 1 1 380px;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 6px 8px;
  min-width: 0;

  input {
    font-family: ${tokens.fontFamilyMonospace};
    font-size: 13px;
  }
`;

const Suggestions = styled(Surface)`
  position: absolute;
  top: 36px;
  z-index: 10;
  min-width: 360px;
  max-width: 100%;
  padding: 4px;
  box-shadow: ${tokens.shadow16};
`;

const Suggestion = styled.div`
  padding: 4px 8px;
  overflow: hidden;
  border-radius: ${tokens.borderRadiusMedium};
  cursor: pointer;
  text-overflow: ellipsis;
  white-space: nowrap;

  &:hover,
  &[aria-selected='true'] {
    background: ${tokens.colorBrandBackground2};
  }
`;

const Problem = styled.div`
  grid-column: 1 / -1;
  color: ${tokens.colorStatusDangerForeground1};
  font-size: ${tokens.fontSizeBase200};

  mark {
    background: ${tokens.colorStatusDangerBackground2};
    color: ${tokens.colorNeutralForeground1};
    white-space: pre;
  }
`;

interface QueryBarProps {
  machine: QueryBarMachine;
  label: string;
  placeholder: string;
  /** The query that was last run. */
  query: string;
  /** Shown here if it is about the query. */
  failure: Failure | undefined;
  submit: (query: string) => void;
}

export function QueryBar({
  machine,
  label,
  placeholder,
  query,
  failure,
  submit,
}: QueryBarProps): ReactElement {
  const actor = useFlow(machine, { query, submit });
  const { draft, suggestions, highlighted } = useSelector(actor, ({ context }) => context);
  const isOffering = useSelector(actor, (state) => state.matches('offering'));
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  const problem = failure?.reason === undefined ? undefined : failure;

  useEffect(() => actor.send({ type: 'query.replaced', query }), [actor, query]);
  useLayoutEffect(() => {
    if (input.current?.selectionStart === draft.caret) return;
    input.current?.setSelectionRange(draft.caret, draft.caret);
  }, [draft]);

  const accept = (suggestion: string): void =>
    actor.send({ type: 'suggestion.accepted', suggestion });

  function onKeyDown(event: KeyboardEvent): void {
    const chosen = isOffering ? suggestions[highlighted] : undefined;
    if (chosen && (event.key === 'Enter' || event.key === 'Tab')) accept(chosen);
    else if (event.key === 'Enter') actor.send({ type: 'query.submitted' });
    else if (event.key === 'Escape') actor.send({ type: 'suggestions.dismissed' });
    else if (event.key === 'ArrowDown') actor.send({ type: 'highlight.moved', step: 1 });
    else if (event.key === 'ArrowUp') actor.send({ type: 'highlight.moved', step: -1 });
    else return;
    event.preventDefault();
  }

  return (
    <Frame>
      <Input
        ref={input}
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={isOffering}
        aria-controls={isOffering ? `${id}-list` : undefined}
        aria-activedescendant={isOffering && highlighted >= 0 ? `${id}-${highlighted}` : undefined}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && `${id}-problem`}
        autoComplete="off"
        spellCheck={false}
        placeholder={placeholder}
        contentBefore={<Search20Regular />}
        value={draft.text}
        onChange={({ target: { value: text, selectionStart } }) =>
          actor.send({
            type: 'draft.changed',
            draft: { text, caret: selectionStart ?? text.length },
          })
        }
        onKeyDown={onKeyDown}
        onBlur={() => actor.send({ type: 'suggestions.dismissed' })}
      />
      <Button appearance="primary" onClick={() => actor.send({ type: 'query.submitted' })}>
        {kitMessages.query.search}
      </Button>
      {isOffering && (
        <Suggestions id={`${id}-list`} role="listbox" aria-label={kitMessages.query.suggestions}>
          {suggestions.map((suggestion, index) => (
            <Suggestion
              key={suggestion}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === highlighted}
              onMouseDown={(event) => {
                // The input keeps the focus, so typing goes on.
                event.preventDefault();
                accept(suggestion);
              }}
            >
              <Mono>{revealControls(suggestion)}</Mono>
            </Suggestion>
          ))}
        </Suggestions>
      )}
      {problem && (
        <Problem id={`${id}-problem`} role="alert">
          <QueryProblem query={query} failure={problem} />
        </Problem>
      )}
    </Frame>
  );
}

/** For a list whose queries are not completed. */
export function SearchBox(props: Omit<QueryBarProps, 'machine'>): ReactElement {
  const { label, placeholder, query, failure, submit } = props;
  const [draft, setDraft] = useState({ query, text: query });
  if (draft.query !== query) setDraft({ query, text: query });
  const id = useId();
  // Deleting from a refused query may have removed the fault, which then has no place to point at.
  const isShortened = draft.text.length < query.length;
  const problem = failure?.reason === undefined || isShortened ? undefined : failure;
  const search = (): void => submit(draft.text);

  return (
    <Frame>
      <Input
        value={draft.text}
        onChange={(_, { value }) => setDraft({ query, text: value })}
        role="searchbox"
        aria-label={label}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && id}
        autoComplete="off"
        spellCheck={false}
        placeholder={placeholder}
        contentBefore={<Search20Regular />}
        onKeyDown={({ key }) => key === 'Enter' && search()}
      />
      <Button onClick={search}>{kitMessages.query.search}</Button>
      {problem && (
        <Problem id={id} role="alert">
          <QueryProblem query={query} failure={problem} />
        </Problem>
      )}
    </Frame>
  );
}

function QueryProblem({ query, failure }: { query: string; failure: Failure }): ReactElement {
  const { title, detail } = explainFailure(failure);
  const { offset = 0 } = failure;
  return (
    <>
      <strong>
        {title} {kitMessages.query.at(offset)}:
      </strong>{' '}
      {detail}{' '}
      <Mono aria-hidden>
        {query.slice(Math.max(offset - CONTEXT_AROUND_ERROR, 0), offset)}
        <mark>{query.charAt(offset) || ' '}</mark>
        {query.slice(offset + 1, offset + CONTEXT_AROUND_ERROR)}
      </Mono>
    </>
  );
}
