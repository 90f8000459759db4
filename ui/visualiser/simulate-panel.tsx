import { Button } from '@fluentui/react-components';
import {
  ArrowReset20Regular,
  Link20Regular,
  Next20Regular,
  Pause20Regular,
  Play20Regular,
  Previous20Regular,
} from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import type { ActorRefFrom } from 'xstate';
import { nameOf } from '../../machines/kit/samples';
import { describeValue } from '../../machines/visualiser/active-states';
import { describeTrigger } from '../../machines/visualiser/chart';
import type { simulationMachine } from '../../machines/visualiser/simulation.machine';
import { enabledEvents, scriptAddress } from '../../machines/visualiser/stepping';
import { IconButton } from '../kit/buttons';
import { ChoiceField } from '../kit/choice-field';
import { CodeBlock, Eyebrow, Mono, Muted, PlainList, Row, Spacer, Stack } from '../kit/layout';
import { useCopy } from '../kit/use-copy';
import { ListButton } from './list-button';
import { visualiserMessages } from './messages';
import { describeEvent, printContext } from './wording';

const { simulate: words } = visualiserMessages;

export type SimulationActor = ActorRefFrom<typeof simulationMachine>;

export function SimulatePanel({ simulation }: { simulation: SimulationActor }): ReactNode {
  const {
    subject: subjectOf,
    script,
    steps,
    position,
  } = useSelector(simulation, ({ context }) => context);
  const subject = subjectOf();
  const { machine, samples } = subject;
  const snapshot = steps[position]?.snapshot;
  if (!snapshot) return null;
  const enabled = enabledEvents(subject, snapshot);
  const starts = Object.keys(samples.starts);

  return (
    <>
      <Stack $gap={4}>
        <Transport simulation={simulation} />
        <Muted>{words.hint}</Muted>
      </Stack>
      {starts.length > 1 && (
        <ChoiceField
          label={words.start}
          choices={starts.map((start) => ({ value: start, label: start }))}
          value={script.start}
          choose={(start) =>
            simulation.send({ type: 'script.loaded', script: { start, steps: [] } })
          }
        />
      )}
      <Group title={words.state}>
        <Mono as="output">{describeValue(snapshot.value)}</Mono>
        {snapshot.status === 'done' && <Muted>{words.finished}</Muted>}
      </Group>
      {(['event', 'done', 'error', 'after'] as const).map((kind) => {
        const events = enabled.filter(({ type }) => describeTrigger(machine, type).kind === kind);
        return (
          events.length > 0 && (
            <Group key={kind} title={words.kinds[kind]}>
              <Row $wrap $gap={4}>
                {events.map((event) => (
                  <Button
                    key={nameOf(event)}
                    size="small"
                    onClick={() => simulation.send({ type: 'event.fired', name: nameOf(event) })}
                  >
                    {describeEvent(machine, event)}
                  </Button>
                ))}
              </Row>
            </Group>
          )
        );
      })}
      <Group title={words.steps}>
        <PlainList as="ol">
          {steps.map(({ event }, index) => (
            <li key={`${index} ${event?.type}`}>
              <ListButton
                aria-current={index === position}
                onClick={() => simulation.send({ type: 'position.chosen', position: index })}
              >
                <Muted>{index}</Muted>
                {event ? describeEvent(machine, event) : words.started}
              </ListButton>
            </li>
          ))}
        </PlainList>
      </Group>
      <Group title={words.context}>
        <CodeBlock>{printContext(snapshot.context)}</CodeBlock>
      </Group>
    </>
  );
}

export function Group({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Stack $gap={6} role="group" aria-label={title}>
      <Eyebrow as="span" aria-hidden>
        {title}
      </Eyebrow>
      {children}
    </Stack>
  );
}

export function Transport({ simulation }: { simulation: SimulationActor }): ReactElement {
  const { subject, script, steps, position } = useSelector(simulation, ({ context }) => context);
  const isPlaying = useSelector(simulation, (state) => state.matches('playing'));
  const copy = useCopy();
  const isAtEnd = position === steps.length - 1;
  const goTo = (chosen: number): void =>
    simulation.send({ type: 'position.chosen', position: chosen });
  return (
    <Row $gap={0}>
      <IconButton
        label={words.back}
        icon={<Previous20Regular />}
        disabled={position === 0}
        onClick={() => goTo(position - 1)}
      />
      <IconButton
        label={isPlaying ? words.pause : words.play}
        icon={isPlaying ? <Pause20Regular /> : <Play20Regular />}
        disabled={isAtEnd}
        onClick={() =>
          simulation.send({ type: isPlaying ? 'playback.paused' : 'playback.started' })
        }
      />
      <IconButton
        label={words.forward}
        icon={<Next20Regular />}
        disabled={isAtEnd}
        onClick={() => goTo(position + 1)}
      />
      <Muted>{words.position(position, steps.length - 1)}</Muted>
      <Spacer />
      <IconButton
        label={words.copyLink}
        icon={<Link20Regular />}
        onClick={() => copy(location.origin + scriptAddress(subject().machine.id, script))}
      />
      <IconButton
        label={words.reset}
        icon={<ArrowReset20Regular />}
        onClick={() => simulation.send({ type: 'script.loaded', script: { ...script, steps: [] } })}
      />
    </Row>
  );
}
