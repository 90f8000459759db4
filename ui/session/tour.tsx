import { Button, Popover, PopoverSurface } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { TIPS } from '../../machines/kit/persistence';
import { tourMachine } from '../../machines/session/tour.machine';
import { Muted, Paragraph, Row, Spacer, Stack } from '../kit/layout';
import { useFlow } from '../kit/use-flow';
import { accountMessages } from './account-messages';

const words = accountMessages.tour;

/** Each popover points at the element whose `data-tip` names it. It blocks nothing. */
export default function Tour({ isRepeat }: { isRepeat: boolean }): ReactNode {
  const actor = useFlow(tourMachine, { isRepeat });
  const [tip, next] = useSelector(actor, ({ context }) => context.remaining);
  if (!tip) return null;
  const { title, text } = words.tips[tip];
  const target = document.querySelector<HTMLElement>(`[data-tip=${tip}]`);
  const skip = (): void => actor.send({ type: 'tour.skipped' });
  return (
    <Popover
      key={tip}
      open
      withArrow
      positioning={{ target, position: tip === 'navigation' ? 'after' : 'below' }}
      onOpenChange={(event) => 'key' in event && event.key === 'Escape' && skip()}
    >
      <PopoverSurface role="dialog" aria-label={title} style={{ width: 300 }}>
        <Stack $gap={8}>
          <strong>{title}</strong>
          <Paragraph>{text}</Paragraph>
          <Row>
            <Muted>{words.position(TIPS.indexOf(tip) + 1, TIPS.length)}</Muted>
            <Spacer />
            {next && (
              <Button size="small" appearance="subtle" onClick={skip}>
                {words.skip}
              </Button>
            )}
            <Button
              size="small"
              appearance="primary"
              onClick={() => actor.send({ type: 'tip.dismissed' })}
            >
              {next ? words.next : words.finish}
            </Button>
          </Row>
        </Stack>
      </PopoverSurface>
    </Popover>
  );
}
