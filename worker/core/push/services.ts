// The server posts to an address that a client chose, so only the browsers' own services will do.
const KNOWN_SERVICE =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|([a-z0-9-]+\.)+(push\.apple\.com|notify\.windows\.com))\/[!-~]*$/;

export function isKnownPushService(endpoint: string): boolean {
  return KNOWN_SERVICE.test(endpoint);
}
