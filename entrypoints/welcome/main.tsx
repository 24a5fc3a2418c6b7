import { effect } from '@preact/signals';
import { render } from 'preact';
import { Welcome } from '../../components/welcome/Welcome';
import { t } from '../../messages';
import { openPanel } from '../../platform/extension/open-panel';
import { followLanguage } from '../../platform/language';

void followLanguage().then(() => {
  effect(() => {
    document.title = t.welcome.title();
  });
  render(<Welcome openPanel={openPanel} />, document.body);
});
