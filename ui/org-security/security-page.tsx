import type { ReactElement } from 'react';
import { CardColumns } from '../kit/card';
import { DomainsCard } from './domains';
import { SamlCard } from './saml-card';
import { SecurityFrame } from './security-frame';
import { TwoFactorCard } from './two-factor-card';

export default function SecurityPage(): ReactElement {
  return (
    <SecurityFrame>
      <CardColumns $widths="minmax(0, 2fr) minmax(0, 3fr)">
        <TwoFactorCard />
        <SamlCard />
      </CardColumns>
      <DomainsCard />
    </SecurityFrame>
  );
}
