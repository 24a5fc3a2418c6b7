import { useLayoutEffect } from 'preact/hooks';
import { useShell } from '../shell';

export function useTheme(): void {
  const { theme } = useShell().settings.value;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
}
