import type { CatalogueItem } from '../../api/entitlements/entitlements';
import { PRODUCTS, RETENTION_PRODUCT, type Product } from '../../api/entitlements/products';

const WORDS: Record<Product, [name: string, description: string]> = {
  'endpoint-defense': [
    'Endpoint defence',
    'Prevention, and the alerts that sensors raise themselves.',
  ],
  'threat-hunter': ['Threat hunter', 'Investigate, watchlists and feeds.'],
  'extended-detection': [
    'Extended detection',
    'Network and identity fields, and prevalence by process.',
  ],
  'managed-detection': ['Managed detection', "A provider works the organisation's alerts."],
  'data-retention': ['Data retention', 'Keeps simulated telemetry for longer than its class does.'],
};

export const CATALOGUE: CatalogueItem[] = PRODUCTS.map((product_id) => ({
  product_id,
  name: WORDS[product_id][0],
  description: WORDS[product_id][1],
  features: product_id === RETENTION_PRODUCT ? [] : [product_id],
}));
