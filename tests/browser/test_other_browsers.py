"""A hand in each of the other two engines, by the pointer."""

import pytest

from tests.browser.positions import sitting, won_auction


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_hand_is_played(drive, site, engine):
    browser = drive(engine)
    browser.go(site.url)
    browser.press("Play now")
    browser.wait_for(".table .hand button")

    # With the bid won, so that there is a nest to bury and trump to name whatever is dealt.
    code, token = site.open_table(**sitting(won_auction("alabama")), level="easy", name="Ann")
    browser.run("localStorage.setItem('rookhouse.1.lessMotion', true)")
    browser.go(f"{site.url}/t/{code}#seat={token}")
    browser.play_hand()
    browser.press("Next hand")
    browser.wait_for(".table[data-phase=auction]")
    assert browser.errors == []
    assert browser.run("return document.documentElement.scrollWidth <= innerWidth")
    with site.join(code, token) as client:
        assert client.view["phase"] == "auction"
        assert any(client.view["scores"])
