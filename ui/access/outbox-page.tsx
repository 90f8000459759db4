import { Mail24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { outboxMachine } from '../../machines/access/outbox.machine';
import { formatDateTime, revealControls } from '../kit/format';
import { CodeBlock, Heading, Muted, Paragraph, PlainList, Stack, Surface } from '../kit/layout';
import { Page } from '../kit/page';
import { EmptyState, Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { outboxMessages as words, userMessages } from './messages';

export default function OutboxPage(): ReactElement {
  return (
    <Page
      title={words.title}
      subtitle={words.subtitle}
      parent={{ title: userMessages.title, path: '/settings/users' }}
    >
      <Loaded resource={useResource(outboxMachine, undefined)}>
        {({ results }) =>
          results.length === 0 ? (
            <EmptyState icon={<Mail24Regular />} {...words.empty} />
          ) : (
            <PlainList>
              {results.map(({ file, to, subject, time, text }) => (
                <Surface as="li" key={file} style={{ marginBottom: 12, padding: 16 }}>
                  <Stack $gap={6}>
                    <Heading>{subject}</Heading>
                    <Muted>{words.to(to, formatDateTime(time))}</Muted>
                    {text === null ? (
                      <Paragraph>{words.notText(file)}</Paragraph>
                    ) : (
                      <CodeBlock>{revealControls(text)}</CodeBlock>
                    )}
                  </Stack>
                </Surface>
              ))}
            </PlainList>
          )
        }
      </Loaded>
    </Page>
  );
}
