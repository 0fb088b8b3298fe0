const portable = process.env.PORTABLE === '1';
// `arcade`, `/arcade` and `/arcade/` all mean the same.
const folders = portable ? [] : (process.env.BASE_PATH ?? '').split('/').filter(Boolean);
const basePath = folders.map((folder) => `/${folder}`).join('');

/** @type {import('next').NextConfig} */
module.exports = {
  output: 'export',
  distDir: process.env.OUT_DIR,
  basePath,
  // `slido/index.html` opens on any file server, where `slido.html` would need a rewrite. In a
  // folder, it is the other way: pages side by side can all find their scripts by one relative path.
  trailingSlash: !portable,
  assetPrefix: portable ? '.' : undefined,
  env: { SITE_ROOT: portable ? './' : `${basePath}/`, SITE_PORTABLE: portable ? '1' : '' },
  experimental: {
    // A first paint then waits for the page alone, which carries only the styles that it needs.
    inlineCss: true,
    cssChunking: { type: 'graph', requestCost: 0 },
    // A page's own code comes as one script, minified whole, which compresses better than several.
    turbopackChunking: { minChunkSize: 175000 },
    turbopackMinifyBeforeChunking: false,
  },
  // `npm run typecheck` checks the types, which takes longer than the rest of a build.
  typescript: { ignoreBuildErrors: true },
  reactStrictMode: true,
  devIndicators: false,
  // Otherwise `next dev` writes files of its own into the checkout.
  agentRules: false,
};
