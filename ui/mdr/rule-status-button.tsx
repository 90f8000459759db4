import type { ReactElement } from 'react';
import type { SearchFilters } from '../../api/kit/search';
import { changesManaged } from '../../api/mdr/access';
import { switchingRules } from '../../machines/mdr/rules.machine';
import { ConfirmButton } from '../kit/dialog-button';
import { ruleMessages } from './rule-messages';

const { status: words } = ruleMessages;

interface RuleStatusButtonProps {
  status: 'ACTIVE' | 'DISABLED';
  target: () => { filters: SearchFilters; count: number };
  size?: 'small';
}

export function RuleStatusButton({ status, target, size }: RuleStatusButtonProps): ReactElement {
  return (
    <ConfirmButton
      requires={changesManaged}
      size={size}
      question={() => {
        const { filters, count } = target();
        const title = words.title(words.actions[status], count);
        return {
          title,
          confirmLabel: title,
          change: switchingRules(filters, status),
          success: words.done[status](count),
          children: words.detail[status],
        };
      }}
    >
      {words.actions[status]}
    </ConfirmButton>
  );
}
