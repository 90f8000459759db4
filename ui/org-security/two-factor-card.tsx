import type { ReactElement } from 'react';
import { changesSecurity } from '../../api/org-security/saml';
import type { PushAccount, SecurityConfigs } from '../../api/org-security/settings';
import {
  pushFormMachine,
  securitySettingsMachine,
  twoFactorChange,
} from '../../machines/org-security/settings.machine';
import { Card } from '../kit/card';
import { Details } from '../kit/details';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { Paragraph, Row } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { Loaded } from '../kit/states';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { StatusBadge } from '../kit/values';
import { securityMessages } from './messages';

const words = securityMessages.twoFactor;

const TONES = { NONE: 'quiet', AUTHENTICATOR_APP: 'good', PUSH: 'warning' } as const;

export function TwoFactorCard(): ReactElement {
  return (
    <Card title={words.title} hint={words.hint}>
      <Loaded resource={useResource(securitySettingsMachine, undefined)}>
        {({ data }) => <TwoFactor configs={data.configs} />}
      </Loaded>
    </Card>
  );
}

function TwoFactor({ configs }: { configs: SecurityConfigs }): ReactElement {
  const { TWO_FACTOR_AUTHENTICATION_TYPE: mode, DUO_AUTHENTICATION_ACCOUNT: account } = configs;
  return (
    <>
      <Row>
        <StatusBadge tone={TONES[mode]}>{words.modes[mode].name}</StatusBadge>
      </Row>
      <Paragraph>{words.modes[mode].detail}</Paragraph>
      <Details
        title={words.pushAccount}
        details={[
          { label: words.host, value: account?.apiHostName },
          { label: words.key, value: account?.integrationKey, isCode: true },
        ]}
      />
      <Row $wrap>
        {mode !== 'AUTHENTICATOR_APP' && (
          <ConfirmButton
            requires={changesSecurity}
            appearance="primary"
            question={() => ({
              title: words.useAppTitle,
              confirmLabel: words.useAppConfirm,
              change: twoFactorChange('AUTHENTICATOR_APP'),
              success: words.saved,
              children: <Paragraph>{words.modes.AUTHENTICATOR_APP.detail}</Paragraph>,
            })}
          >
            {words.useApp}
          </ConfirmButton>
        )}
        <DialogButton
          requires={changesSecurity}
          dialog={(close) => <PushDialog account={account} close={close} />}
        >
          {account ? words.editPush : words.usePush}
        </DialogButton>
        {mode !== 'NONE' && (
          <ConfirmButton
            requires={changesSecurity}
            question={() => ({
              title: words.disableTitle,
              confirmLabel: words.disable,
              change: twoFactorChange('NONE'),
              success: words.saved,
              children: <Paragraph>{words.disableDetail}</Paragraph>,
            })}
          >
            {words.disable}
          </ConfirmButton>
        )}
      </Row>
    </>
  );
}

function PushDialog({
  account,
  close,
}: {
  account: PushAccount | null;
  close: () => void;
}): ReactElement {
  const form = useOwnForm(pushFormMachine, account ?? { apiHostName: '', integrationKey: '' }, {
    close,
    success: () => words.saved,
  });
  return (
    <Modal {...form.modal} title={words.pushTitle} confirmLabel={securityMessages.save}>
      <Notice tone="warning">{words.modes.PUSH.detail}</Notice>
      <TextField label={words.host} {...textOf(form, 'apiHostName')} />
      <TextField label={words.key} {...textOf(form, 'integrationKey')} />
    </Modal>
  );
}
