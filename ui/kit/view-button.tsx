import { Button, type ButtonProps } from '@fluentui/react-components';
import { Suspense, useState, type ReactElement, type ReactNode } from 'react';

interface ViewButtonProps extends Pick<ButtonProps, 'appearance' | 'size' | 'icon' | 'aria-label'> {
  dialog: (close: () => void) => ReactNode;
  onOpen?: () => void;
  children?: ReactNode;
}

/** Opens a dialog that changes nothing, and so also works in read-only mode. */
export function ViewButton({ dialog, onOpen, ...button }: ViewButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        {...button}
        onClick={() => {
          setOpen(true);
          onOpen?.();
        }}
      />
      <Suspense>{isOpen && dialog(() => setOpen(false))}</Suspense>
    </>
  );
}
