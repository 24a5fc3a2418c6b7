import { render } from 'preact';
import { Welcome } from '../../components/welcome/Welcome';
import { openPanel } from '../../platform/extension/open-panel';

render(<Welcome openPanel={openPanel} />, document.body);
