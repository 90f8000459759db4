import type { ReactElement } from 'react';
import { nodeHashOf, type Entity } from '../../api/threat-tracer/content';
import { MAX_NAME_LENGTH } from '../../api/threat-tracer/graphs';
import { recentGraphsMachine, traceMachine } from '../../machines/threat-tracer/graphs.machine';
import { nodeLink } from '../../machines/threat-tracer/links';
import { ChoiceField } from '../kit/choice-field';
import { revealControls } from '../kit/format';
import { Modal } from '../kit/modal';
import { textOf } from '../kit/text-field';
import { useServices } from '../kit/use-flow';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { tracerMessages } from './messages';
import { NameField } from './name-field';
import { traceMessages as words } from './trace-messages';

export interface TraceProps {
  seed: Entity;
  /** The parts of the name that a new graph is offered. */
  name: (string | undefined)[];
}

export default function TraceDialog({
  seed,
  name,
  close,
}: TraceProps & { close: () => void }): ReactElement {
  const { location } = useServices();
  const recent = useResource(recentGraphsMachine, undefined);
  const offered = revealControls(name.filter(Boolean).join(' · ')).slice(0, MAX_NAME_LENGTH);
  const form = useOwnForm(
    traceMachine,
    { seed, graphId: '', name: offered },
    { close, submitted: ({ id }) => location.push(nodeLink(id, nodeHashOf(seed))) },
  );
  const { graphId } = form.values;
  const existing = (recent.data?.results ?? []).map((graph) => ({
    value: graph.id,
    label: graph.name,
  }));
  return (
    <Modal {...form.modal} title={words.title} confirmLabel={graphId ? words.extend : words.create}>
      <ChoiceField
        label={words.graph}
        hint={words.hint}
        problem={recent.failure && tracerMessages.graphs.notListed}
        choices={[{ value: '', label: words.newGraph }, ...existing]}
        value={graphId}
        choose={(id) => form.change({ graphId: id })}
      />
      {!graphId && <NameField {...textOf(form, 'name')} />}
    </Modal>
  );
}
