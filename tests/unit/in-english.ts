import { catalog } from '../../messages/catalog';
import { loadCatalog } from '../../messages/languages';

catalog.value = await loadCatalog('en');
