import { Button } from '@fluentui/react-components';
import { Keyboard20Regular, Search20Regular } from '@fluentui/react-icons';
import { lazy, Suspense, useEffect, useState, type ReactElement } from 'react';
import { IconButton } from '../kit/buttons';
import { isPageKey } from '../kit/page-keys';
import { shellMessages } from './messages';
import type { ShellActions } from './palette/use-commands';

const CommandPalette = lazy(() => import('./palette/command-palette'));
const ShortcutsDialog = lazy(() => import('./shortcuts-dialog'));

type Tool = 'palette' | 'shortcuts';

function toolFor(event: KeyboardEvent): Tool | undefined {
  if (event.key === '?' && isPageKey(event)) return 'shortcuts';
  const isAsked = event.key === 'k' && (event.ctrlKey || event.metaKey);
  // Leaving from beneath a dialog would lose what was typed in it.
  return isAsked && !document.querySelector('[aria-modal=true]') ? 'palette' : undefined;
}

/** The command palette and the list of shortcuts, with the buttons and the keys that open them. */
export function KeyboardTools(shell: Omit<ShellActions, 'showShortcuts'>): ReactElement {
  const [tool, show] = useState<Tool>();
  const close = (): void => show(undefined);
  const showShortcuts = (): void => show('shortcuts');

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const wanted = toolFor(event);
      if (!wanted) return;
      event.preventDefault();
      show(wanted);
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <>
      <Button
        appearance="subtle"
        icon={<Search20Regular />}
        title={shellMessages.paletteKey}
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => show('palette')}
      >
        {shellMessages.palette}
      </Button>
      <IconButton
        label={shellMessages.shortcuts}
        icon={<Keyboard20Regular />}
        onClick={showShortcuts}
      />
      <Suspense>
        {tool === 'palette' && (
          <CommandPalette {...shell} showShortcuts={showShortcuts} close={close} />
        )}
        {tool === 'shortcuts' && <ShortcutsDialog close={close} />}
      </Suspense>
    </>
  );
}
