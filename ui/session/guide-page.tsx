import { useContext, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { AccessContext } from '../kit/access';
import { Card, CardColumns } from '../kit/card';
import { TextLink } from '../kit/layout';
import { Page } from '../kit/page';
import { guideMessages } from './guide-messages';
import { menuMessages } from './menu-messages';

const Steps = styled.ol`
  display: grid;
  gap: 6px;
  margin: 0;
  padding-left: 20px;
`;

export default function GuidePage(): ReactElement {
  const { permissions } = useContext(AccessContext).rights;
  const chapters = guideMessages.chapters.filter(({ permission }) =>
    permissions.includes(permission),
  );
  return (
    <Page title={menuMessages.guide} subtitle={guideMessages.subtitle}>
      <CardColumns style={{ alignItems: 'stretch' }}>
        {chapters.map(({ title, link: [path, label], steps }) => (
          <Card key={title} title={title} actions={<TextLink href={path}>{label}</TextLink>}>
            <Steps>
              {steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </Steps>
          </Card>
        ))}
      </CardColumns>
    </Page>
  );
}
