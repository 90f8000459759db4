import { createContext, useContext } from 'react';
import type { Session } from '../../api/session/sessions';

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This view must be inside the console.');
  return session;
}
