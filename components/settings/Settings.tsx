import type { JSX } from 'preact';
import { t } from '../../messages';
import { LanguagePicker } from '../language/LanguagePicker';
import { Fold } from '../ui/Fold';
import { CallSettings } from './CallSettings';
import { LookSettings } from './LookSettings';
import { NetworkSettings } from './NetworkSettings';
import { SoundSettings } from './SoundSettings';

export function Settings(): JSX.Element {
  return (
    <div class="settings">
      <LanguagePicker />
      <LookSettings />
      <SoundSettings />
      <CallSettings />
      <Fold title={t.network.advanced()}>
        <NetworkSettings />
      </Fold>
    </div>
  );
}
