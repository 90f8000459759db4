// For the route table only: a page takes its routes from their own files.
import * as autoBan from './auto-ban';
import * as cache from './cache';
import * as listFiles from './list-files';
import * as malware from './malware';
import * as overrides from './overrides';
import * as scopedOverrides from './scoped-overrides';

export const reputationResources = [autoBan, cache, listFiles, malware, overrides, scopedOverrides];
