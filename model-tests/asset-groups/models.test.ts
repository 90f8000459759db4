import { testModelsOf } from '../kit/test-models';

await testModelsOf('asset-groups');
