import type { Theme } from '@fluentui/react-components';
import { createContext, useContext } from 'react';

export const ColorsContext = createContext<Theme | undefined>(undefined);

/** The theme's actual values, for a canvas or a file, where the tokens' CSS variables do not reach. */
export function useColors(): Theme {
  const theme = useContext(ColorsContext);
  if (!theme) throw new Error('A view must be inside ColorsContext.');
  return theme;
}
