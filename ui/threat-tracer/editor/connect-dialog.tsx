import { Field, Input } from '@fluentui/react-components';
import { ArrowSwap20Regular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { MAX_EDGE_LABEL_LENGTH, type GraphNode } from '../../../api/threat-tracer/content';
import { connecting, type Edit } from '../../../machines/threat-tracer/edits';
import { IconButton } from '../../kit/buttons';
import { revealControls } from '../../kit/format';
import { Muted, Row, Spacer, Truncated } from '../../kit/layout';
import { Modal } from '../../kit/modal';
import { tracerMessages } from '../messages';
import { NodeIcon } from '../node-look';

const { connect: words } = tracerMessages;

interface ConnectDialogProps {
  pair: readonly [GraphNode, GraphNode];
  make: (edit: Edit) => void;
  close: () => void;
}

export function ConnectDialog({ pair, make, close }: ConnectDialogProps): ReactElement {
  const [[from, to], setEnds] = useState(pair);
  const [typed, setTyped] = useState('');
  const label = typed.trim() || words.usualLabel;
  return (
    <Modal
      title={words.title}
      confirmLabel={words.confirm}
      cancel={close}
      confirm={() => {
        make(connecting(from, label, to));
        close();
      }}
    >
      <Field label={words.label}>
        <Input
          autoComplete="off"
          maxLength={MAX_EDGE_LABEL_LENGTH}
          placeholder={words.usualLabel}
          value={typed}
          onChange={(_, { value }) => setTyped(value)}
        />
      </Field>
      <Row>
        <NodeIcon type={from.type} />
        <Truncated>{revealControls(from.label)}</Truncated>
        <Muted>{label} →</Muted>
        <NodeIcon type={to.type} />
        <Truncated>{revealControls(to.label)}</Truncated>
        <Spacer />
        <IconButton
          label={words.swap}
          icon={<ArrowSwap20Regular />}
          onClick={() => setEnds([to, from])}
        />
      </Row>
    </Modal>
  );
}
