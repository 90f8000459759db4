import type { ReactElement } from 'react';
import { PARENT_TWO_FACTOR_DISABLED } from '../../api/session/delegations';
import type { Failure } from '../../machines/kit/failure';
import { InfoDialog } from '../kit/info-dialog';
import { FailureNotice, Notice } from '../kit/notice';
import { delegationMessages } from './delegation-messages';

const { refusal: words } = delegationMessages;

interface RefusedSwitchProps {
  wanted: string;
  own: string;
  failure: Failure;
  close: () => void;
}

export default function RefusedSwitchDialog(props: RefusedSwitchProps): ReactElement {
  const { wanted, own, failure, close } = props;
  return (
    <InfoDialog title={words.title(wanted)} close={close}>
      {failure.code === PARENT_TWO_FACTOR_DISABLED ? (
        <Notice tone="error">{words.twoFactor(own)}</Notice>
      ) : (
        <FailureNotice failure={failure} />
      )}
    </InfoDialog>
  );
}
