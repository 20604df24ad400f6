export default {
  port: Number(process.env.PORT) || undefined,
  hostname: 'localhost',
  // It would put a script into every page, and so into the scenes' listings.
  injectWebSocket: false,
  middleware: [(context, next) => (context.path === '/' ? context.redirect('/demo/') : next())],
};
