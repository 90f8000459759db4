// What each built-in role may do, written from the roles' descriptions. It names no permission and
// imports no role, so a route with the wrong permission, or a role with one too many, disagrees.

const SUPER = ['BETA_SUPER_ADMIN', 'ALL_AND_LR'];
const administrators = [...SUPER, 'ALL'];
const systemAdmins = [...administrators, 'BETA_SYSTEM_ADMIN'];
const level3 = [...administrators, 'BETA_LEVEL_3_ANALYST', 'PROVIDER_OPERATOR'];
const level2 = [...level3, 'BETA_LEVEL_2_ANALYST'];
const level1 = [...level2, 'BETA_LEVEL_1_ANALYST', 'BETA_SYSTEM_ADMIN'];
const commenters = [...level1, 'BETA_VIEW_ALL'];
export const readers = [...commenters, 'VIEW_ONLY', 'SUPPORT_STAFF'];
const collectors = [...readers, 'SIEM'];
const responders = level2.filter((role) => role !== 'ALL');
const provider = ['PROVIDER_OPERATOR'];
const support = ['SUPPORT_STAFF'];
/** The operator's powers come with no role. */
const noRole: string[] = [];

export const ROLES = collectors;

/** `own account` is every role, for the user's own account in their own organisation. */
export type Audience = readonly string[] | 'own account' | 'anyone';

interface AreaRules {
  /** Readers by default. An export counts as reading. */
  read?: Audience;
  change: Audience;
  /** By a pattern that `METHOD /path` matches. The first match wins. */
  except?: Record<string, Audience>;
}

/** A new area needs one entry here. */
export const WHO_MAY: Record<string, AreaRules> = {
  access: {
    change: systemAdmins,
    except: {
      '/outbox': noRole,
      '^GET': readers,
      '/overrides/|/orgs/.*/(sub)?roles': administrators,
      '/(sub)?roles': support,
    },
  },
  alerts: {
    change: level1,
    except: { '^POST .*/(notes|tags)$': commenters, '^PATCH .*/notes$': readers },
  },
  'asset-groups': { change: systemAdmins },
  audit: { read: collectors, change: collectors },
  binaries: {
    change: level2,
    except: { '^GET .*/_download/': 'anyone' },
  },
  compliance: { change: systemAdmins },
  connectors: { change: systemAdmins },
  dashboard: { change: readers },
  'device-control': { change: administrators },
  entitlements: { change: support, except: { '/executions/_search': support } },
  forwarder: { change: systemAdmins },
  imports: { change: level3 },
  // Each device action needs its own right, which the handler checks once it has read the body.
  inventory: { change: readers },
  investigate: { change: readers },
  jobs: { change: readers },
  lab: { read: noRole, change: noRole, except: { '/openapi.json': 'anyone' } },
  'live-query': { change: level3, except: { '/assets/': 'anyone', '/_search$': readers } },
  'live-response': { read: responders, change: responders, except: { '/assets/': 'anyone' } },
  mdr: { read: provider, change: provider, except: { '^GET .*/orgs/.*/threathunts/': readers } },
  notifications: {
    change: systemAdmins,
    except: { '/integrationServices/': collectors, '/app-notifications': readers },
  },
  'org-security': { change: administrators },
  policies: {
    change: administrators,
    except: { '/auto-assign/': [...systemAdmins, ...provider] },
  },
  'public-cloud': { change: systemAdmins, except: { '/validate_role': systemAdmins } },
  recommendations: { change: level3 },
  reports: { change: systemAdmins, except: { '/private/': provider } },
  reputation: { change: level3 },
  sensors: {
    change: systemAdmins,
    except: {
      '/actions/hashes/': level2,
      '/liveresponse/kill': responders,
      '/sensor/|/kits/\\{|/company-codes': systemAdmins,
    },
  },
  session: {
    read: 'own account',
    change: 'own account',
    except: {
      '^(POST|DELETE) /auth/|/personas|/healthCheck|/eulas|/admin/login/': 'anyone',
      '/ui-feature-flags|/feedback|/ui-logger/': readers,
    },
  },
  sigma: { change: level3 },
  support: {
    read: support,
    change: support,
    except: {
      '^GET /adminServices/v5/orgs(/\\{org_key\\}(/entitlements)?)?$|/_(search|facet)$': [
        ...support,
        ...provider,
      ],
    },
  },
  'threat-tracer': { change: level1, except: { '^DELETE .*/graphs/[^/]+$': level2 } },
  vulnerabilities: { change: [...level2, ...systemAdmins] },
  watchlists: { change: level3, except: { '/feeds/public': support } },
};
