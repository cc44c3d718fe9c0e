"""Noticing a challenge, on pages that have only a provider's markup."""

import pytest

from harness import Site, Tab

BOX = "style='width: 300px; height: 80px'"
FORM = f"""<form><input name=user><img id=picture alt=CAPTCHA {BOX}>
  <input id=answer name=captcha_code><button id=send>Send</button></form>"""
CHALLENGES = {
    f"<div class=g-recaptcha {BOX}></div>": ("recaptcha", "checkbox"),
    "<iframe src=/recaptcha/api2/bframe></iframe>": ("recaptcha", "image-selection"),
    f"<div class=h-captcha {BOX}></div>": ("hcaptcha", "checkbox"),
    f"<div class=cf-turnstile {BOX}></div>": ("cloudflare", "checkbox"),
    f"<div class=geetest_holder {BOX}></div>": ("geetest", "puzzle"),
    f"<p><template shadowrootmode=open><div id=FunCaptcha {BOX}>": ("arkose", "puzzle"),
    FORM: ("custom", "text-based"),
}


@pytest.mark.parametrize("html", CHALLENGES, ids=[" ".join(it) for it in CHALLENGES.values()])
def test_a_challenge_is_detected_and_classified(tab: Tab, html: str) -> None:
    tab.open(html)

    detected, kind = tab.call("detect_captcha"), tab.call("classify_captcha")

    assert detected["has_captcha"] is True
    assert 0.5 < detected["confidence"] <= 1
    assert (kind["provider"], kind["type"]) == CHALLENGES[html]
    assert tab.call("is_visible", selector=kind["selectors"]["widget"]) is True


@pytest.mark.parametrize("is_framed", [False, True])
def test_selectors_reach_the_parts(tab: Tab, site: Site, is_framed: bool) -> None:
    tab.open(f"<iframe src={site.cross_site(site.serve(FORM))}></iframe>" if is_framed else FORM)

    parts = tab.call("classify_captcha")["selectors"]

    ids = {k: tab.call("get_attribute", selector=v, attribute="id") for k, v in parts.items()}
    assert ids == {"widget": "picture", "input": "answer", "submit": "send"}


@pytest.mark.parametrize(
    "html",
    [
        f"<h1>How a CAPTCHA works</h1><img alt='A CAPTCHA' {BOX}><form><input name=q></form>",
        f"<div class=g-recaptcha hidden {BOX}></div><input type=hidden name=captcha_token>",
        "<iframe src='/recaptcha/api2/anchor?size=invisible'></iframe>",
        "<iframe src=/recaptcha/api2/bframe style='position: absolute; top: -10000px'></iframe>",
    ],
    ids=["article", "hidden", "invisible badge", "parked off screen"],
)
def test_what_asks_nothing_of_a_person_is_no_challenge(tab: Tab, html: str) -> None:
    tab.open(html)

    assert tab.call("detect_captcha") == tab.call("classify_captcha") == {"has_captcha": False}
