import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { IssuedKey } from '../../api/connectors/api-keys';
import { InfoDialog } from '../kit/info-dialog';
import { CodeBlock, Eyebrow, Row, Spacer, Stack } from '../kit/layout';
import { Notice } from '../kit/notice';
import { useCopy } from '../kit/use-copy';
import { connectorMessages } from './messages';

const words = connectorMessages.secret;

export function SecretDialog({
  issued,
  close,
}: {
  issued: IssuedKey;
  close: () => void;
}): ReactElement {
  const copy = useCopy();
  const { apiKey, connectorId, orgKey, connectorType, name } = issued;
  const token = `${apiKey}/${connectorId}`;
  const path =
    connectorType === 'SIM'
      ? '/integrationServices/v3/notification'
      : `/entitlements/v1/orgs/${orgKey}/overview`;
  const snippets = {
    [words.token]: token,
    [words.sdk]: `[default]\nurl=${origin}\ntoken=${token}\norg_key=${orgKey}`,
    [words.curl]: `curl -H 'X-Auth-Token: ${token}' ${origin}${path}`,
  };
  return (
    <InfoDialog title={words.title(name)} close={close}>
      <Notice tone="warning">{words.once}</Notice>
      {Object.entries(snippets).map(([title, text]) => (
        <Stack key={title} $gap={4}>
          <Row>
            <Eyebrow>{title}</Eyebrow>
            <Spacer />
            <Button size="small" aria-label={words.copyWhat(title)} onClick={() => copy(text)}>
              {words.copy}
            </Button>
          </Row>
          <CodeBlock>{text}</CodeBlock>
        </Stack>
      ))}
    </InfoDialog>
  );
}
