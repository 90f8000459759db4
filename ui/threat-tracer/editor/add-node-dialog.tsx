import { useState, type KeyboardEvent, type ReactElement } from 'react';
import {
  nodeHashOf,
  type NamedEntity,
  type NodeType,
  type Point,
} from '../../../api/threat-tracer/content';
import { adding } from '../../../machines/threat-tracer/edits';
import { entitySuggestionsMachine } from '../../../machines/threat-tracer/graph-parts.machine';
import { ChoiceField, choicesOf } from '../../kit/choice-field';
import { InfoDialog } from '../../kit/info-dialog';
import { Eyebrow, Muted, PlainList, Stack } from '../../kit/layout';
import { Loaded } from '../../kit/states';
import { TextField } from '../../kit/text-field';
import { useResource } from '../../kit/use-resource';
import { tracerMessages } from '../messages';
import { NodeButton } from './node-button';
import type { Editor } from './use-editor';

const { add: words, labels, types } = tracerMessages;

interface AddNodeDialogProps {
  editor: Editor;
  near: () => Point;
  close: () => void;
}

export function AddNodeDialog({ editor, near, close }: AddNodeDialogProps): ReactElement {
  const [type, setType] = useState<NodeType>('DEVICE');
  const [query, setQuery] = useState('');
  const { shown } = editor.ledger;
  const isPresent = (entity: NamedEntity): boolean => nodeHashOf(entity) in shown.nodes;

  function choose(entity: NamedEntity): void {
    if (!isPresent(entity)) editor.make(adding(shown, entity, near()));
    editor.select(nodeHashOf(entity));
    close();
  }

  return (
    <InfoDialog title={words.title} close={close}>
      <Stack onKeyDown={moveToResults}>
        <ChoiceField label={labels.type} choices={choicesOf(types)} value={type} choose={setType} />
        <TextField label={words.find} hint={words.hints[type]} value={query} change={setQuery} />
        <Stack $gap={6} style={{ height: 312 }}>
          <Eyebrow>{words.results}</Eyebrow>
          <Suggestions key={`${type} ${query}`} {...{ type, query, isPresent, choose }} />
        </Stack>
      </Stack>
    </InfoDialog>
  );
}

/** Enter would otherwise submit the dialog, which only closes it. */
function moveToResults(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  event.currentTarget.querySelector<HTMLElement>('li button')?.focus();
}

interface SuggestionsProps {
  type: NodeType;
  query: string;
  isPresent: (entity: NamedEntity) => boolean;
  choose: (entity: NamedEntity) => void;
}

function Suggestions({ type, query, isPresent, choose }: SuggestionsProps): ReactElement {
  return (
    <Loaded resource={useResource(entitySuggestionsMachine, { type, query })}>
      {({ results }) =>
        results.length === 0 ? (
          <Muted>{words.none}</Muted>
        ) : (
          <PlainList>
            {results.map((entity) => (
              <li key={entity.entity_id}>
                <NodeButton
                  entity={entity}
                  note={isPresent(entity) ? words.present : undefined}
                  onClick={() => choose(entity)}
                />
              </li>
            ))}
          </PlainList>
        )
      }
    </Loaded>
  );
}
