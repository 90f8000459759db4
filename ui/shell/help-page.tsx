import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { linkTo } from '../../machines/kit/search-page';
import { Heading, Mono, Paragraph, Stack, Surface, TextLink } from '../kit/layout';
import { Page } from '../kit/page';
import { GUIDE_PATH, menuMessages } from '../session/menu-messages';
import { shellMessages } from './messages';

const { help } = shellMessages;

const Card = styled(Surface)`
  max-width: 800px;
  padding: 20px;

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 8px 24px;
    margin: 0;
  }

  dd {
    margin: 0;
  }
`;

export default function HelpPage(): ReactElement {
  return (
    <Page
      title={shellMessages.pages.help}
      actions={<TextLink href={GUIDE_PATH}>{menuMessages.guide}</TextLink>}
    >
      <Card>
        <Stack>
          <Heading>{help.searchTitle}</Heading>
          <Paragraph>{help.search}</Paragraph>
          <dl>
            {help.examples.flatMap(([query, meaning]) => [
              <dt key={query}>
                <TextLink href={linkTo('/investigate', { query })}>
                  <Mono>{query}</Mono>
                </TextLink>
              </dt>,
              <dd key={meaning}>{meaning}</dd>,
            ])}
          </dl>
        </Stack>
      </Card>
      <Card>
        <Stack>
          <Heading>{help.supportTitle}</Heading>
          <Paragraph>{help.support}</Paragraph>
        </Stack>
      </Card>
    </Page>
  );
}
