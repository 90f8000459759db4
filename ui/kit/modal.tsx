import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  Spinner,
} from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import type { Failure } from '../../machines/kit/failure';
import type { Problem } from '../../machines/kit/form.machine';
import { revealControls } from './format';
import { Stack } from './layout';
import { kitMessages } from './messages';
import { FailureNotice } from './notice';
import { useFocusReturn } from './use-focus-return';

const WIDE = { maxWidth: 'min(920px, 94vw)' };

interface ModalProps {
  title: string;
  confirmLabel: string;
  confirm: () => void;
  /** Without it there is only the one button, and Escape confirms. */
  cancel?: () => void;
  isBusy?: boolean;
  /** For a form of two columns, or one with an editor. */
  isWide?: boolean;
  failure?: Failure;
  children: ReactNode;
}

/** A dialog that is a form. A click outside does not close it, so nothing typed is lost by a slip. */
export function Modal({
  title,
  confirmLabel,
  confirm,
  cancel,
  isBusy,
  isWide,
  failure,
  children,
}: ModalProps): ReactElement {
  useFocusReturn();
  return (
    <Dialog open onOpenChange={(_, { type }) => type === 'escapeKeyDown' && (cancel ?? confirm)()}>
      <DialogSurface
        style={isWide ? WIDE : undefined}
        // Also over another dialog, where the two would otherwise run together.
        backdrop={{ appearance: 'dimmed' }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
          event.stopPropagation();
          confirm();
        }}
      >
        <form
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            // Through its portal it would also submit a dialog that this one was opened from.
            event.stopPropagation();
            confirm();
          }}
        >
          <DialogBody>
            <DialogTitle>{revealControls(title)}</DialogTitle>
            <DialogContent>
              <Stack $gap={14}>
                {children}
                {failure && <FailureNotice failure={failure} />}
              </Stack>
            </DialogContent>
            <DialogActions fluid style={{ paddingTop: 8 }}>
              {cancel && (
                <Button disabled={isBusy} onClick={cancel}>
                  {kitMessages.cancel}
                </Button>
              )}
              <Button
                type="submit"
                appearance="primary"
                disabledFocusable={isBusy}
                icon={isBusy ? <Spinner size="extra-tiny" /> : undefined}
              >
                {confirmLabel}
              </Button>
            </DialogActions>
          </DialogBody>
        </form>
      </DialogSurface>
    </Dialog>
  );
}

export function describeProblem(problem: Problem | undefined): string | undefined {
  if (problem?.kind === 'tooLong') return kitMessages.form.tooLong(problem.max);
  if (problem?.kind === 'tooShort') return kitMessages.form.tooShort(problem.min);
  if (problem?.kind === 'outOfRange') return kitMessages.form.outOfRange(problem.min, problem.max);
  return problem && kitMessages.form[problem.kind];
}
