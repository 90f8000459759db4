import type { Recipient, ReportConfiguration, ReportTemplate } from '../../api/reports/reports';
import { orgCollection, type Reader } from '../kit/store/collection';

export const recipients = orgCollection<Recipient>({
  name: 'report-recipients',
  idOf: ({ id }) => id,
});

export const reportSettings = orgCollection<ReportConfiguration>({
  name: 'report-settings',
  idOf: () => 'settings',
});

/** A provider's. */
export const reportTemplates = orgCollection<ReportTemplate>({
  name: 'report-template',
  idOf: () => 'template',
});

export function reportSettingsOf(records: Reader): ReportConfiguration {
  return (
    records.get(reportSettings, 'settings') ?? {
      includeCompanyNameInReports: true,
      announcementsEnabled: true,
    }
  );
}
