import type { ReactElement } from 'react';
import type { Indicator, Report } from '../../api/watchlists/reports';
import { indicatorFormMachine, indicatorValues } from '../../machines/watchlists/reports.machine';
import { Modal } from '../kit/modal';
import { useOwnForm } from '../kit/use-form';
import { pageMessages } from './page-messages';
import { IndicatorEditor } from './report-dialog';

const { ioc: words } = pageMessages;

interface IndicatorDialogProps {
  report: Report;
  ioc: Indicator;
  close: () => void;
}

export default function IndicatorDialog({
  report,
  ioc,
  close,
}: IndicatorDialogProps): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    indicatorFormMachine,
    { ...indicatorValues(ioc), report },
    { close, success: () => words.saved },
  );
  const position = report.iocs_v2.indexOf(ioc) + 1;
  return (
    <Modal {...modal} title={words.editNamed(position)} confirmLabel={words.save}>
      <IndicatorEditor
        position={position}
        ioc={values}
        problem={problemWith('text')}
        edit={change}
        remove={undefined}
      />
    </Modal>
  );
}
