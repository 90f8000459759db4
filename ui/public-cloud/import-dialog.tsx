import { Button } from '@fluentui/react-components';
import { ArrowDownload20Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { importAccounts } from '../../api/public-cloud/accounts';
import {
  accountImportMachine,
  templateDownload,
} from '../../machines/public-cloud/accounts.machine';
import { FieldProblem } from '../kit/checkbox-field';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { FileChooser } from '../kit/file-chooser';
import { Row } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Modal } from '../kit/modal';
import { useOwnForm } from '../kit/use-form';
import { useInstantChange } from '../kit/use-instant-change';
import { cloudMessages } from './messages';

const { upload: words, labels, providers } = cloudMessages;

export default function ImportDialog({ close }: { close: () => void }): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    accountImportMachine,
    { provider: 'AWS' },
    { close, success: ({ count }) => words.started(count) },
  );
  const { make } = useInstantChange();
  return (
    <Modal {...modal} title={words.title} confirmLabel={words.confirm}>
      <ChoiceField
        label={labels.provider}
        hint={words.layout}
        choices={choicesOf(providers)}
        value={values.provider}
        choose={(provider) => change({ provider })}
      />
      <Row>
        <Button
          icon={<ArrowDownload20Regular />}
          onClick={() => make(templateDownload(values.provider), { failure: words.noTemplate })}
        >
          {words.template}
        </Button>
      </Row>
      <FileChooser
        isSingle
        title={values.file?.name ?? kitMessages.upload.drop}
        detail={kitMessages.upload.allOrNothing}
        requires={importAccounts.access}
        isDisabled={modal.isBusy}
        receive={([file]) => change({ file })}
      />
      {problemWith('file') && <FieldProblem>{kitMessages.upload.noFile}</FieldProblem>}
    </Modal>
  );
}
