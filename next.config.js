/** @type {import('next').NextConfig} */
module.exports = {
  output: 'export',
  // `slido/index.html` opens on any file server; `slido.html` would need a rewrite.
  trailingSlash: true,
  reactStrictMode: true,
  devIndicators: false,
  // Otherwise `next dev` writes files of its own into the checkout.
  agentRules: false,
};
