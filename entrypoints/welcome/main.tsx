import { render } from 'preact';
import { Welcome } from '../../components/welcome/Welcome';
import { openPanel } from '../../platform/extension/open-panel';
import { followLanguage } from '../../platform/language';

void followLanguage().then(() => render(<Welcome openPanel={openPanel} />, document.body));
