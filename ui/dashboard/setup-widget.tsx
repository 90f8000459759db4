import { tokens } from '@fluentui/react-components';
import { CheckmarkCircle20Filled, Circle20Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { setupStepsMachine } from '../../machines/dashboard/setup-steps.machine';
import { Muted, PlainList, Row, TextLink } from '../kit/layout';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { dashboardMessages } from './messages';
import { Widget, type WidgetProps } from './widget';

const { setup: words } = dashboardMessages;

export function SetupWidget({ title, params }: WidgetProps): ReactElement {
  const resource = useResource(setupStepsMachine, params.rights);
  const { data } = resource;
  return (
    <Widget
      title={title}
      aside={
        data && (
          <Muted>{words.progress(data.filter(({ isDone }) => isDone).length, data.length)}</Muted>
        )
      }
    >
      <Loaded resource={resource}>
        {(steps) => (
          <PlainList as="ol">
            {steps.map(({ name, link, isDone }) => (
              <Row as="li" key={name} style={{ padding: '8px 0' }}>
                {isDone ? (
                  <CheckmarkCircle20Filled
                    aria-label={words.done}
                    color={tokens.colorStatusSuccessForeground1}
                  />
                ) : (
                  <Circle20Regular aria-label={words.toDo} />
                )}
                <TextLink
                  href={link}
                  style={isDone ? { color: tokens.colorNeutralForeground2 } : undefined}
                >
                  {words.steps[name]}
                </TextLink>
              </Row>
            ))}
          </PlainList>
        )}
      </Loaded>
    </Widget>
  );
}
