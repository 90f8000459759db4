import { Button, Switch } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { GraphEdge } from '../../../api/threat-tracer/content';
import { isGroup } from '../../../machines/threat-tracer/drawing';
import { highlighting } from '../../../machines/threat-tracer/edits';
import {
  Eyebrow,
  Heading,
  Muted,
  Paragraph,
  PlainList,
  Row,
  Spacer,
  Stack,
} from '../../kit/layout';
import { About } from '../about';
import { tracerMessages } from '../messages';
import { wordsOn } from '../node-look';
import { RecentExplorations } from './explorations';
import { NodeButton } from './node-button';
import { NodeDetails } from './node-details';
import type { Editor } from './use-editor';

const { panel: words } = tracerMessages;

export function SelectionDetails({ editor }: { editor: Editor }): ReactElement {
  const { nodes, edges } = editor.selected;
  const [[node], [edge]] = [nodes, edges];
  if (nodes.length > 1) return <Several editor={editor} />;
  if (node) return <NodeDetails editor={editor} node={node} />;
  if (edge) return <EdgeDetails editor={editor} edge={edge} />;
  return (
    <>
      <Stack $gap={4}>
        <Paragraph>{words.hint}</Paragraph>
        <Muted>{words.pointerHint}</Muted>
      </Stack>
      <About graph={editor.graph} />
      <RecentExplorations editor={editor} />
    </>
  );
}

function Several({ editor: { selected, view, select } }: { editor: Editor }): ReactElement {
  const [only, ...others] = selected.shapes;
  const group = only && others.length === 0 && isGroup(only) ? only : undefined;
  return (
    <Stack $gap={8}>
      <Row>
        <Heading>{group ? wordsOn(group)[0] : words.selected(selected.nodes.length)}</Heading>
        <Spacer />
        {group && (
          <Button size="small" onClick={() => view.send({ type: 'group.opened', id: group.id })}>
            {words.openGroup}
          </Button>
        )}
      </Row>
      <PlainList>
        {selected.nodes.map((node) => (
          <li key={node.node_hash}>
            <NodeButton entity={node} onClick={() => select(node.node_hash)} />
          </li>
        ))}
      </PlainList>
    </Stack>
  );
}

function EdgeDetails({ editor, edge }: { editor: Editor; edge: GraphEdge }): ReactElement {
  const { ledger, mayEdit, make, select } = editor;
  const ends = { [words.from]: edge.source, [words.to]: edge.target };
  return (
    <Stack>
      <Heading>{edge.label}</Heading>
      {Object.entries(ends).map(([title, hash]) => {
        const node = ledger.shown.nodes[hash];
        return (
          <Stack key={title} $gap={4}>
            <Eyebrow>{title}</Eyebrow>
            {node && <NodeButton entity={node} onClick={() => select(hash)} />}
          </Stack>
        );
      })}
      <Switch
        label={words.highlight}
        disabled={!mayEdit}
        checked={edge.display_properties.highlighted}
        onChange={(_, { checked }) => make(highlighting(edge, checked))}
      />
    </Stack>
  );
}
