import { DocumentSearch24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { LinkButton } from '../kit/buttons';
import { EmptyState } from '../kit/states';
import type { Wording } from './messages';

export function Missing({
  wording,
  listPath,
}: {
  wording: Wording;
  listPath: string;
}): ReactElement {
  return (
    <EmptyState icon={<DocumentSearch24Regular />} {...wording.missing}>
      <LinkButton to={listPath}>{wording.back}</LinkButton>
    </EmptyState>
  );
}
