// Tells whether the page shows a challenge that is meant for a person.

/** @type {[provider: string, type: string, widget: string, frame: RegExp | null][]} the most specific first */
const CHALLENGES = [
  [
    'recaptcha',
    'image-selection',
    'iframe[src*="recaptcha"][src*="bframe"], .rc-imageselect',
    null,
  ],
  ['hcaptcha', 'image-selection', 'iframe[src*="hcaptcha"][src*="frame=challenge"]', null],
  [
    'hcaptcha',
    'checkbox',
    '.h-captcha:not([data-size=invisible]), iframe[src*="hcaptcha"][src*="frame=checkbox"]',
    null,
  ],
  [
    'recaptcha',
    'checkbox',
    'div.g-recaptcha:not([data-size=invisible]), iframe[src*="recaptcha"][src*="anchor"]:not([src*="size=invisible"])',
    null,
  ],
  [
    'cloudflare',
    'checkbox',
    '.cf-turnstile, #challenge-form, #challenge-stage',
    /^https:\/\/challenges\.cloudflare\.com\//,
  ],
  ['arkose', 'puzzle', '#FunCaptcha, iframe[src*="arkoselabs"], iframe[src*="funcaptcha"]', null],
  ['geetest', 'puzzle', '.geetest_holder, .geetest_captcha', null],
  ['aws', 'image-selection', 'awswaf-captcha', null],
  ['datadome', 'puzzle', 'iframe[src*="captcha-delivery"]', null],
];

/** @param {string} tag */
const markedAsCaptcha = (tag) =>
  ['id', 'class', 'name', 'alt', 'src', 'aria-label', 'placeholder']
    .map((it) => `${tag}[${it}*="captcha" i]`)
    .join();

/** @param {string[]} frameUrls */
function findCaptcha(frameUrls) {
  /** @param {string} css */
  const shown = (css) =>
    queryAllRoots(css).find((it) => isDrawn(it) && boxOf(it).bottom + scrollY > 0);
  /** @param {Record<string, Element | null | undefined>} parts */
  const idsOf = (parts) =>
    Object.fromEntries(
      Object.entries(parts).flatMap(([name, it]) => (it ? [[name, freshId(it)]] : [])),
    );
  for (const [provider, type, css, frame] of CHALLENGES) {
    const widget = shown(css);
    if (widget || frameUrls.some((url) => frame?.test(url)))
      return { provider, type, confidence: widget ? 0.95 : 0.7, parts: idsOf({ widget }) };
  }
  const input = /** @type {HTMLInputElement | undefined} */ (shown(markedAsCaptcha('input')));
  const image = shown(
    `${markedAsCaptcha('img')}, ${markedAsCaptcha('canvas')}, ${markedAsCaptcha('')} > img`,
  );
  const audio = shown(markedAsCaptcha('audio'));
  // An article about CAPTCHAs has pictures of them too, but nowhere to answer.
  const field =
    input ??
    (image ?? audio)?.closest('form')?.querySelector('input[type=text], input:not([type])');
  if (!field) return null;
  const submit = field.closest('form')?.querySelector('[type=submit], button:not([type])');
  const type = image
    ? 'text-based'
    : audio
      ? 'audio'
      : input?.type === 'checkbox'
        ? 'checkbox'
        : 'custom';
  const parts = idsOf({ widget: image ?? audio, input: field, submit });
  return { provider: 'custom', type, confidence: input && (image ?? audio) ? 0.9 : 0.6, parts };
}
