import { useLayoutEffect } from 'preact/hooks';
import { useServices } from '../services';

export function useTheme(): void {
  const { theme } = useServices().settings.value;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
}
