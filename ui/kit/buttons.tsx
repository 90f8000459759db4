import { Button, Tooltip, type ButtonProps } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { useLinkProps } from './use-link-props';
import type { Requirement } from '../../api/kit/access';
import { useCan, useIsReadOnly } from './access';
import { SUPPORT_PATH } from './failures';
import { kitMessages } from './messages';

type Look = Pick<ButtonProps, 'appearance' | 'size' | 'icon' | 'disabled' | 'disabledFocusable'>;

interface ActionProps extends Look {
  onClick: () => void;
}

export function IconButton({ label, ...props }: ActionProps & { label: string }): ReactElement {
  return <Button appearance="subtle" aria-label={label} title={label} {...props} />;
}

export function LinkButton({
  to,
  ...props
}: Look & { to: string; children: ReactNode }): ReactElement {
  return <Button as="a" {...useLinkProps(to)} {...props} />;
}

export function SupportButton(): ReactElement {
  return (
    <Button as="a" size="small" href={SUPPORT_PATH} target="_blank" rel="noopener">
      {kitMessages.support}
    </Button>
  );
}

export interface ChangeButtonProps extends ActionProps {
  /** The `access` of the route that it calls. */
  requires: Requirement;
  children: ReactNode;
}

/** A button that changes data. It is absent without the right, and says why in read-only mode. */
export function ChangeButton({ requires, ...props }: ChangeButtonProps): ReactElement | null {
  const isAllowed = useCan(requires);
  const isReadOnly = useIsReadOnly();
  if (!isAllowed) return null;
  if (!isReadOnly) return <Button {...props} />;
  return (
    <Tooltip content={kitMessages.readOnlyHint} relationship="description">
      <Button {...props} disabled={false} disabledFocusable />
    </Tooltip>
  );
}
