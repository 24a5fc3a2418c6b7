import { defineConfig } from 'wxt';

export default defineConfig({
  imports: false,
  manifest: ({ browser }) => ({
    name: 'Tacit',
    action: { default_title: 'Open Tacit' },
    permissions: [
      'storage',
      'activeTab',
      ...(browser === 'firefox' ? [] : ['scripting', 'offscreen']),
    ],
    host_permissions: ['https://meet.google.com/*', 'https://*.zoom.us/*'],
  }),
});
