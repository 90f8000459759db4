import { Button, Slider } from '@fluentui/react-components';
import { PlugDisconnected24Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { findEntry } from '../../machines/catalogue';
import { describeValue } from '../../machines/visualiser/active-states';
import { describeTrigger } from '../../machines/visualiser/chart';
import type { Frame, LiveActor } from '../../machines/visualiser/live-protocol';
import { timelineOf, watchedTab } from '../../machines/visualiser/live.machine';
import { ChoiceField } from '../kit/choice-field';
import { formatClockTime } from '../kit/format';
import { Muted, PlainList, Row, Spacer, Stack } from '../kit/layout';
import { EmptyState } from '../kit/states';
import { ListButton } from './list-button';
import { visualiserMessages } from './messages';
import { Group } from './simulate-panel';
import type { LiveActorRef } from './use-live';

const FRAMES_LISTED = 40;

const { live: words } = visualiserMessages;

interface ActorTreeProps {
  actors: readonly LiveActor[];
  chosenId: string | undefined;
  choose: (actor: LiveActor) => void;
  parentId?: string;
}

export function LivePanel({
  live,
  ...tree
}: ActorTreeProps & { live: LiveActorRef }): ReactElement {
  const context = useSelector(live, (state) => state.context);
  const tab = watchedTab(context);
  if (!tab) {
    return (
      <EmptyState icon={<PlugDisconnected24Regular />} title={words.none} detail={words.noneDetail}>
        <Button as="a" href="/" target="_blank" rel="noopener">
          {words.open}
        </Button>
      </EmptyState>
    );
  }
  return (
    <>
      {context.tabs.length > 1 && (
        <ChoiceField
          label={words.tab}
          choices={context.tabs.map(({ tab: value, title }, index) => ({
            value,
            label: `${index + 1}. ${title}`,
          }))}
          value={tab.tab}
          choose={(chosen) => live.send({ type: 'tab.chosen', tab: chosen })}
        />
      )}
      <Group title={words.actors}>
        <ActorTree {...tree} />
      </Group>
      <LiveTimeline live={live} />
    </>
  );
}

export function ActorTree({ parentId, ...props }: ActorTreeProps): ReactElement | null {
  const { actors, chosenId, choose } = props;
  const siblings = actors.filter((actor) => actor.parentId === parentId);
  if (siblings.length === 0) return null;
  return (
    <PlainList style={{ paddingLeft: parentId ? 14 : 0 }}>
      {siblings.map((actor) => (
        <li key={actor.id}>
          {actor.machineId ? (
            <ListButton aria-current={actor.id === chosenId} onClick={() => choose(actor)}>
              <Stack $gap={0}>
                {actor.name}
                <Muted>{describeValue(actor.value)}</Muted>
              </Stack>
            </ListButton>
          ) : (
            <Muted style={{ paddingLeft: 8 }}>↳ {actor.name}</Muted>
          )}
          <ActorTree {...props} parentId={actor.id} />
        </li>
      ))}
    </PlainList>
  );
}

export function LiveTimeline({ live }: { live: LiveActorRef }): ReactElement {
  const context = useSelector(live, (state) => state.context);
  const { frames, index } = timelineOf(context);
  const scrub = (to: number): void => live.send({ type: 'timeline.scrubbed', index: to });
  const last = Math.min(index + 5, frames.length - 1);
  const listed = frames
    .map((frame, place) => ({ frame, place }))
    .slice(Math.max(last - FRAMES_LISTED, 0), last + 1);
  return (
    <Group title={words.timeline}>
      <Row>
        <Slider
          size="small"
          style={{ flex: 1, minWidth: 0 }}
          aria-label={words.scrub}
          max={Math.max(frames.length - 1, 1)}
          value={index}
          disabled={frames.length < 2}
          onChange={(_, { value }) => scrub(value)}
        />
        <Button
          size="small"
          disabled={!context.held}
          onClick={() => live.send({ type: 'present.resumed' })}
        >
          {context.held ? words.resume : words.following}
        </Button>
      </Row>
      <Muted>{words.privacy}</Muted>
      <PlainList as="ol">
        {listed.toReversed().map(({ frame, place }) => (
          <li key={frame.number}>
            <ListButton aria-current={place === index} onClick={() => scrub(place)}>
              <Stack $gap={0}>
                {describeFrame(frame)}
                <Muted>{frame.machineId ?? words.console}</Muted>
              </Stack>
              <Spacer />
              <Muted style={{ flex: 'none' }}>{formatClockTime(frame.time)}</Muted>
            </ListButton>
          </li>
        ))}
      </PlainList>
    </Group>
  );
}

function describeFrame({ machineId, eventType }: Frame): string {
  if (eventType === 'xstate.init') return machineId ? words.started : words.joined;
  if (eventType === 'xstate.stop') return words.stopped;
  const machine = findEntry(machineId)?.machine;
  return machine ? describeTrigger(machine, eventType).text : eventType;
}
