import {
  Button,
  FluentProvider,
  Menu,
  MenuItemRadio,
  MenuList,
  MenuPopover,
  MenuTrigger,
  tokens,
} from '@fluentui/react-components';
import { DarkTheme20Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { createContext, useContext, useEffect, type ReactElement, type ReactNode } from 'react';
import { createGlobalStyle, styled } from 'styled-components';
import { themeMachine, THEMES, type Theme } from '../../machines/shell/theme.machine';
import { ColorsContext } from '../kit/colors';
import { useFlow } from '../kit/use-flow';
import { shellMessages } from './messages';
import { darkTheme, lightTheme } from './themes';

const systemPreference = matchMedia('(prefers-color-scheme: dark)');

export const ThemeChoiceContext = createContext<{
  choice: Theme;
  choose?: (choice: Theme) => void;
}>({
  choice: 'system',
});

const Base = createGlobalStyle<{ $scheme: string }>`
  :root {
    color-scheme: ${({ $scheme }) => $scheme};
  }

  body {
    margin: 0;
  }

  /* Fluent leaves a dialog's focus sentinels behind, where they are stops that lead nowhere. */
  body > [data-tabster-dummy] {
    display: none;
  }

  * {
    scrollbar-width: thin;
  }
`;

const Backdrop = styled.div`
  height: 100vh;
  background: ${tokens.colorNeutralBackground2};
`;

export function Themed({ children }: { children: ReactNode }): ReactElement {
  const actor = useFlow(themeMachine, { systemIsDark: systemPreference.matches });
  const scheme = useSelector(actor, ({ value }) => value);
  const choice = useSelector(actor, ({ context }) => context.choice);
  useEffect(() => {
    const report = ({ matches }: MediaQueryListEvent): void =>
      actor.send({ type: 'system.changed', isDark: matches });
    systemPreference.addEventListener('change', report);
    return () => systemPreference.removeEventListener('change', report);
  }, [actor]);

  const theme = scheme === 'dark' ? darkTheme : lightTheme;
  return (
    <FluentProvider theme={theme}>
      <Base $scheme={scheme} />
      <ColorsContext value={theme}>
        <ThemeChoiceContext
          value={{
            choice,
            choose: (chosen) => actor.send({ type: 'theme.chosen', choice: chosen }),
          }}
        >
          <Backdrop>{children}</Backdrop>
        </ThemeChoiceContext>
      </ColorsContext>
    </FluentProvider>
  );
}

export function ThemeMenu(): ReactElement {
  const { choice, choose } = useContext(ThemeChoiceContext);
  const { label, names } = shellMessages.theme;
  return (
    <Menu checkedValues={{ theme: [choice] }}>
      <MenuTrigger disableButtonEnhancement>
        <Button
          appearance="subtle"
          aria-label={label}
          title={label}
          icon={<DarkTheme20Regular />}
        />
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          {THEMES.map((theme) => (
            <MenuItemRadio key={theme} name="theme" value={theme} onClick={() => choose?.(theme)}>
              {names[theme]}
            </MenuItemRadio>
          ))}
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}
