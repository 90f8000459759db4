import { Copy16Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { IconButton } from './buttons';
import { CodeBlock, Muted, Row, Stack } from './layout';
import { kitMessages } from './messages';
import { useCopy } from './use-copy';

/** A value that is to be pasted somewhere else. */
export function Copyable({ label, value }: { label: string; value: string }): ReactElement {
  const copy = useCopy();
  return (
    <Stack $gap={2} role="group" aria-label={label}>
      <Muted>{label}</Muted>
      <Row $gap={4}>
        <CodeBlock style={{ flex: 1 }}>{value}</CodeBlock>
        <IconButton
          label={kitMessages.pivot.copy}
          icon={<Copy16Regular />}
          onClick={() => copy(value)}
        />
      </Row>
    </Stack>
  );
}
