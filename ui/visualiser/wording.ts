import type { AnyStateMachine } from 'xstate';
import type { SampleEvent } from '../../machines/kit/samples';
import { describeTrigger } from '../../machines/visualiser/chart';

const LONGEST_STRING = 80;

/** A sample event in the diagram's own words. */
export function describeEvent(machine: AnyStateMachine, { type, label }: SampleEvent): string {
  const { text } = describeTrigger(machine, type);
  return label ? `${text}: ${label}` : text;
}

export function printContext(context: unknown): string {
  const shorten = (key: string, value: unknown): unknown => {
    if (key === 'services') return undefined;
    if (typeof value === 'function') return '(function)';
    const isLong = typeof value === 'string' && value.length > LONGEST_STRING;
    return isLong ? `${value.slice(0, LONGEST_STRING)}…` : value;
  };
  return JSON.stringify(context, shorten, 2);
}
