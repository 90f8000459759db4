import type { ReactElement } from 'react';
import { Redirect, useParams } from 'wouter';
import { HISTORY_PATH, runLink } from '../../machines/live-query/pages';

/** A run's short address leads to its results. */
export default function RunRedirect(): ReactElement {
  const [id] = useParams()['*']?.split('/') ?? [];
  return <Redirect replace to={id ? runLink(id) : HISTORY_PATH} />;
}
