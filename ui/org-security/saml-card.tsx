import { Field, Switch, Textarea } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { changesSecurity, decodeLoginUrl, type SamlConfig } from '../../api/org-security/saml';
import {
  certificatesMachine,
  samlFormMachine,
  samlRemoval,
  samlSettingsMachine,
  trialSignInMachine,
  valuesOfSaml,
} from '../../machines/org-security/settings.machine';
import { Card } from '../kit/card';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { Copyable } from '../kit/copyable';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { InfoDialog } from '../kit/info-dialog';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Loaded } from '../kit/states';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { StatusBadge } from '../kit/values';
import { ViewButton } from '../kit/view-button';
import { useSession } from '../session/use-session';
import { securityMessages } from './messages';
import { IdentityProviderDetails, ServiceProviderDetails } from './provider-details';

const words = securityMessages.saml;

export function SamlCard(): ReactElement {
  const settings = useResource(samlSettingsMachine, undefined);
  return (
    <Card
      title={words.title}
      hint={words.hint}
      actions={settings.data && <SamlActions config={settings.data.samlConfig} />}
    >
      <Loaded resource={settings}>
        {({ samlConfig: config, serviceProvider }) => (
          <>
            {config ? <SavedProvider config={config} /> : <Paragraph>{words.none}</Paragraph>}
            <ServiceProviderDetails {...serviceProvider} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

function SavedProvider({ config }: { config: SamlConfig }): ReactElement {
  return (
    <Loaded resource={useResource(certificatesMachine, undefined)}>
      {({ certificates }) => (
        <IdentityProviderDetails
          kind={words.kinds[config.provider]}
          issuer={config.issuer}
          loginUrl={decodeLoginUrl(config.ssoLoginUrl)}
          certificates={certificates}
        />
      )}
    </Loaded>
  );
}

function TrialDialog({ close }: { close: () => void }): ReactElement {
  return (
    <InfoDialog title={words.trial.title} close={close}>
      <Paragraph>{words.trial.detail}</Paragraph>
      <Loaded resource={useResource(trialSignInMachine, useSession().currentOrgKey)}>
        {({ url }) => <Copyable label={words.trial.address} value={url} />}
      </Loaded>
    </InfoDialog>
  );
}

function SamlActions({ config }: { config: SamlConfig | null }): ReactElement {
  return (
    <>
      <StatusBadge tone={config?.enabled ? 'good' : 'quiet'}>
        {config?.enabled ? securityMessages.on : securityMessages.off}
      </StatusBadge>
      {config?.enabled && (
        <ViewButton dialog={(close) => <TrialDialog close={close} />}>
          {words.trial.button}
        </ViewButton>
      )}
      <DialogButton
        requires={changesSecurity}
        dialog={(close) => <SamlDialog config={config} close={close} />}
      >
        {config ? words.edit : words.setUp}
      </DialogButton>
      {config && (
        <ConfirmButton
          requires={changesSecurity}
          question={() => ({
            title: words.removeTitle,
            confirmLabel: words.remove,
            change: samlRemoval,
            success: words.removed,
            children: <Paragraph>{words.removeDetail}</Paragraph>,
          })}
        >
          {words.remove}
        </ConfirmButton>
      )}
    </>
  );
}

function SamlDialog({
  config,
  close,
}: {
  config: SamlConfig | null;
  close: () => void;
}): ReactElement {
  const form = useOwnForm(samlFormMachine, valuesOfSaml(config), {
    close,
    success: () => words.saved,
  });
  const { values, change, problemWith, modal } = form;
  return (
    <Modal {...modal} title={words.title} confirmLabel={securityMessages.save}>
      <ChoiceField
        label={words.kind}
        choices={choicesOf(words.kinds)}
        value={values.provider}
        choose={(provider) => change({ provider })}
      />
      <TextField label={words.loginUrl} {...textOf(form, 'ssoLoginUrl')} />
      <TextField label={words.issuer} hint={words.issuerHint} {...textOf(form, 'issuer')} />
      <Field
        label={words.certificate}
        hint={words.certificateHint}
        validationMessage={problemWith('certificate')}
      >
        <Textarea
          rows={6}
          spellCheck={false}
          value={values.certificate}
          onChange={(_, { value }) => change({ certificate: value })}
        />
      </Field>
      <Switch
        label={words.enabled}
        checked={values.enabled}
        onChange={(_, { checked }) => change({ enabled: checked })}
      />
    </Modal>
  );
}
