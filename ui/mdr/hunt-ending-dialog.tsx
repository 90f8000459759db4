import type { ReactElement } from 'react';
import type { Hunt } from '../../api/mdr/hunts';
import { huntEndingFormMachine, type EndingValues } from '../../machines/mdr/hunts.machine';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { useOwnForm } from '../kit/use-form';
import { NoteField, VerdictFields } from './fields';
import { alertCountOf, huntMessages } from './hunt-messages';
import { queueMessages } from './messages';

const { ending: words } = huntMessages;
const { labels, work } = queueMessages;

interface EndingProps extends Pick<EndingValues, 'ending'> {
  hunt: Hunt;
  close: () => void;
}

export default function HuntEndingDialog({ hunt, ending, close }: EndingProps): ReactElement {
  const form = useOwnForm<EndingValues, unknown>(
    huntEndingFormMachine,
    { huntId: hunt.id, ending, customerNote: '', internalNote: '' },
    { close, success: () => words.done[ending] },
  );
  return (
    <Modal
      {...form.modal}
      title={words.title[ending](hunt.name)}
      confirmLabel={words.confirm[ending]}
    >
      <Paragraph>{words.detail[ending](alertCountOf(hunt))}</Paragraph>
      {ending === 'complete' && (
        <>
          <VerdictFields form={form} />
          <NoteField
            form={form}
            name="customerNote"
            label={labels.customerNote}
            hint={words.customerHint}
          />
        </>
      )}
      <NoteField
        form={form}
        name="internalNote"
        label={labels.internalNote}
        hint={work.internalHint}
      />
    </Modal>
  );
}
