const numbers = new Intl.NumberFormat();
const plurals = new Intl.PluralRules('en');
const dateTimes = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const shortTimes = new Intl.DateTimeFormat(undefined, { dateStyle: 'short', timeStyle: 'short' });
const days = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' });
const clockTimes = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });

export function formatNumber(number: number): string {
  return numbers.format(number);
}

const megabytes = new Intl.NumberFormat(undefined, {
  style: 'unit',
  unit: 'megabyte',
  maximumFractionDigits: 2,
});

export function formatMegabytes(bytes: number): string {
  return megabytes.format(bytes / 1_000_000);
}

export function formatCount(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${plurals.select(count) === 'one' ? one : many}`;
}

export function formatDateTime(iso: string): string {
  return dateTimes.format(new Date(iso));
}

export function formatSpan(start: string, end: string): string {
  return `${formatDateTime(start)} – ${formatDateTime(end)}`;
}

export function formatShortTime(iso: string): string {
  return shortTimes.format(new Date(iso));
}

export function formatDate(iso: string): string {
  return dates.format(new Date(iso));
}

export function formatDay(iso: string): string {
  return days.format(new Date(iso));
}

export function formatClockTime(time: string | number): string {
  return clockTimes.format(new Date(time));
}

/** An instant as a `datetime-local` input holds it: in the user's zone, without naming it. */
export function toLocalInput(time: string | number): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

/** `NOT_LISTED` becomes "Not listed". */
export function enumToWords(value: string): string {
  const words = value.replaceAll('_', ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function fileName(path: string): string {
  return path.replace(/^.*[\\/]/, '') || path;
}

/** Shows the characters that could make `exe.txt` read as `txt.exe`, in place of obeying them. */
export function revealControls(text: string): string {
  return text.replace(
    /\p{Bidi_Control}/gu,
    (character) => `‹U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}›`,
  );
}
