import { Button } from '@fluentui/react-components';
import { Glasses20Filled } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { emulationReset } from '../../machines/session/emulation';
import { Spacer } from '../kit/layout';
import { useInstantChange } from '../kit/use-instant-change';
import { accountMessages } from './account-messages';
import { Banner } from './masquerade-banner';
import { useSession } from './use-session';

const words = accountMessages.emulation;

export default function EmulationBanner({ name }: { name: string }): ReactElement {
  const { loginId } = useSession();
  const { make, isSaving } = useInstantChange();
  return (
    <Banner aria-label={words.label}>
      <Glasses20Filled />
      {words.text(name)}
      <Spacer />
      <Button
        size="small"
        disabledFocusable={isSaving}
        onClick={() =>
          make(emulationReset(loginId), { success: words.ended, failure: words.notEnded })
        }
      >
        {words.reset}
      </Button>
    </Banner>
  );
}
