import { render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Overlay } from '../../components/overlay/Overlay';
import css from '../../components/overlay/overlay.css?inline';
import { useServices } from '../../components/services';

/** The overlay in a shadow root, as on a call, but with the gallery's copy of the typeface. */
export function OnCall({ collapsed, onShortcut }) {
  const { snapshot, settings, send } = useServices();
  const { value: shown } = snapshot;
  const host = useRef(null);
  useLayoutEffect(() => {
    render(
      <>
        <style>{css.replace(/"?Tacit"?,/, '"Outfit Variable",')}</style>
        <Overlay
          snapshot={shown}
          table={shown.table}
          services={{ send, shortcuts: settings.value, onShortcut, ownTime: (stamp) => stamp }}
          theme={settings.value.theme}
          place={{ x: 0, y: 0, collapsed }}
          hidden={false}
        />
      </>,
      host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open' }),
    );
  });
  useLayoutEffect(() => {
    const { shadowRoot } = host.current;
    return () => render(null, shadowRoot);
  }, []);
  return <div ref={host} id="overlay" style="--tacit-x: 0; --tacit-y: 0" />;
}
