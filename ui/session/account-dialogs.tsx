import type { ReactElement } from 'react';
import { formatsMachine } from '../../machines/session/account.machine';
import { changePasswordMachine } from '../../machines/session/passwords.machine';
import { ChoiceField } from '../kit/choice-field';
import { Modal } from '../kit/modal';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { accountMessages } from './account-messages';
import { sessionMessages } from './messages';
import { NewPasswordFields } from './password-fields';
import { useSession } from './use-session';

const { signIn, formats } = accountMessages;

/** The API takes any other too. */
const LOCALES =
  'en-US en-GB en-AU en-CA en-IN de-DE es-ES es-MX fr-FR it-IT ja-JP ko-KR nl-NL pl-PL pt-BR sv-SE zh-CN'.split(
    ' ',
  );

const languages = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });

export function describeLocale(locale: string): string {
  return languages.of(new Intl.Locale(locale).baseName) ?? locale;
}

function choices(
  offered: string[],
  saved: string | null,
  labelOf: (value: string) => string,
): { value: string; label: string }[] {
  const values = [...new Set(saved ? [...offered, saved] : offered)];
  return [
    { value: '', label: formats.browser },
    ...values.map((value) => ({ value, label: labelOf(value) })),
  ];
}

export function FormatsDialog({ close }: { close: () => void }): ReactElement {
  const { loginId, locale, timeZone } = useSession();
  const { values, change, problemWith, modal } = useOwnForm(
    formatsMachine,
    { loginId, locale: locale ?? '', timeZone: timeZone ?? '' },
    { close, success: () => formats.saved },
  );
  return (
    <Modal {...modal} title={formats.title} confirmLabel={formats.save}>
      <ChoiceField
        label={formats.locale}
        hint={formats.hint}
        problem={problemWith('locale')}
        choices={choices(LOCALES, locale, describeLocale)}
        value={values.locale}
        choose={(chosen) => change({ locale: chosen })}
      />
      <ChoiceField
        label={formats.timeZone}
        problem={problemWith('timeZone')}
        choices={choices(['UTC', ...Intl.supportedValuesOf('timeZone')], timeZone, (zone) =>
          zone.replaceAll('_', ' '),
        )}
        value={values.timeZone}
        choose={(chosen) => change({ timeZone: chosen })}
      />
    </Modal>
  );
}

export function ChangePasswordDialog({ close }: { close: () => void }): ReactElement {
  const form = useOwnForm(
    changePasswordMachine,
    { loginId: useSession().loginId, oldPassword: '', password: '', repeated: '' },
    { close, success: () => signIn.changed },
  );
  return (
    <Modal {...form.modal} title={signIn.change} confirmLabel={sessionMessages.password.save}>
      <TextField
        label={sessionMessages.password.current}
        type="password"
        autoComplete="current-password"
        {...textOf(form, 'oldPassword')}
      />
      <NewPasswordFields form={form} />
    </Modal>
  );
}
