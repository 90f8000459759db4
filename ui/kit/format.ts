/** Undefined follows the browser. */
const chosen: { locale?: string; timeZone?: string } = {};

/** Applies the user's choice to everything that is formatted from now on. */
export function chooseFormats(locale: string | undefined, timeZone: string | undefined): void {
  Object.assign(chosen, { locale, timeZone });
}

/** A formatter that is slow to make, and so is made again only when the user's choice changes. */
export function localised<Formatter>(make: (choice: typeof chosen) => Formatter): () => Formatter {
  let made: { key: string; formatter: Formatter } | undefined;
  return () => {
    const key = `${chosen.locale} ${chosen.timeZone}`;
    if (made?.key !== key) made = { key, formatter: make(chosen) };
    return made.formatter;
  };
}

function timeFormat(options: Intl.DateTimeFormatOptions): () => Intl.DateTimeFormat {
  return localised(
    ({ locale, timeZone }) => new Intl.DateTimeFormat(locale, { ...options, timeZone }),
  );
}

const numbers = localised(({ locale }) => new Intl.NumberFormat(locale));
const plurals = new Intl.PluralRules('en');
const dateTimes = timeFormat({ dateStyle: 'medium', timeStyle: 'medium' });
const dates = timeFormat({ dateStyle: 'medium' });
const shortTimes = timeFormat({ dateStyle: 'short', timeStyle: 'short' });
const days = timeFormat({ month: 'short', day: 'numeric' });
const hours = timeFormat({ hour: 'numeric' });
const clockTimes = timeFormat({ timeStyle: 'medium' });

export function formatNumber(number: number): string {
  return numbers().format(number);
}

const megabytes = localised(
  ({ locale }) =>
    new Intl.NumberFormat(locale, {
      style: 'unit',
      unit: 'megabyte',
      maximumFractionDigits: 2,
    }),
);

export function formatMegabytes(bytes: number): string {
  return megabytes().format(bytes / 1_000_000);
}

export function formatCount(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${plurals.select(count) === 'one' ? one : many}`;
}

export function formatDateTime(iso: string): string {
  return dateTimes().format(new Date(iso));
}

export function formatSpan(start: string, end: string): string {
  return `${formatDateTime(start)} – ${formatDateTime(end)}`;
}

export function formatShortTime(iso: string): string {
  return shortTimes().format(new Date(iso));
}

export function formatDate(iso: string): string {
  return dates().format(new Date(iso));
}

export function formatDay(iso: string): string {
  return days().format(new Date(iso));
}

export function formatHour(iso: string): string {
  return hours().format(new Date(iso));
}

export function formatClockTime(time: string | number): string {
  return clockTimes().format(new Date(time));
}

/** `NOT_LISTED` becomes "Not listed". */
export function enumToWords(value: string): string {
  const words = value.replaceAll('_', ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function fileName(path: string): string {
  return path.replace(/^.*[\\/]/s, '') || path;
}

/** Shows the characters that could make `exe.txt` read as `txt.exe`, in place of obeying them. */
export function revealControls(text: string): string {
  return text.replace(
    /\p{Bidi_Control}/gu,
    (character) => `‹U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}›`,
  );
}

/** The same, for a part of a page that may or may not be plain text. */
export function revealed<Content>(content: Content): Content | string {
  return typeof content === 'string' ? revealControls(content) : content;
}
