import { Molecule20Regular } from '@fluentui/react-icons';
import { lazy, type ReactElement } from 'react';
import { EDITS_GRAPHS } from '../../api/threat-tracer/access';
import { DialogButton } from '../kit/dialog-button';
import type { TraceProps } from './trace-dialog';
import { traceMessages } from './trace-messages';

const TraceDialog = lazy(() => import('./trace-dialog'));

/** Starts or extends a graph from the thing that a page or a panel is about. */
export function TraceButton({ size, ...trace }: TraceProps & { size?: 'small' }): ReactElement {
  return (
    <DialogButton
      requires={EDITS_GRAPHS}
      size={size}
      icon={<Molecule20Regular />}
      dialog={(close) => <TraceDialog {...trace} close={close} />}
    >
      {traceMessages.button}
    </DialogButton>
  );
}
