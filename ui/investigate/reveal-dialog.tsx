import { Badge, Button } from '@fluentui/react-components';
import { Copy20Regular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { revealMachine } from '../../machines/investigate/details.machine';
import { revealControls } from '../kit/format';
import { CodeBlock, Eyebrow, Muted, Row, Spacer, Stack } from '../kit/layout';
import { InfoDialog } from '../kit/info-dialog';
import { Loaded } from '../kit/states';
import { useCopy } from '../kit/use-copy';
import { useResource } from '../kit/use-resource';
import { investigateMessages } from './messages';

const { reveal: words } = investigateMessages;

export default function RevealDialog({
  input,
  close,
}: {
  input: string;
  close: () => void;
}): ReactElement {
  const copy = useCopy();
  return (
    <InfoDialog title={words.title} close={close}>
      <Loaded resource={useResource(revealMachine, input)}>
        {({ deobfuscated_code: script, techniques, identities, strings }) => (
          <>
            <Row $wrap $gap={6}>
              {techniques.map((technique) => (
                <Badge key={technique} appearance="tint">
                  {words.techniques[technique]}
                </Badge>
              ))}
              <Muted>{techniques.length > 0 ? words.note : words.plain}</Muted>
            </Row>
            <Stack $gap={4}>
              <Row>
                <Eyebrow>{words.script}</Eyebrow>
                <Spacer />
                <Button
                  size="small"
                  appearance="subtle"
                  icon={<Copy20Regular />}
                  onClick={() => copy(script)}
                >
                  {words.copy}
                </Button>
              </Row>
              <CodeBlock>{revealControls(script)}</CodeBlock>
            </Stack>
            <Listed title={words.identities} texts={identities} />
            <Listed title={words.strings} texts={strings} />
          </>
        )}
      </Loaded>
    </InfoDialog>
  );
}

function Listed({ title, texts }: { title: string; texts: string[] }): ReactNode {
  if (texts.length === 0) return null;
  return (
    <Stack $gap={6} role="group" aria-label={title}>
      <Eyebrow>{title}</Eyebrow>
      <Row $wrap $gap={6}>
        {texts.map((text) => (
          <CodeBlock key={text}>{revealControls(text)}</CodeBlock>
        ))}
      </Row>
    </Stack>
  );
}
