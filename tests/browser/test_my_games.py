"""Finding one's own games again."""

from playwright.sync_api import expect

from tests.browser.player import PHONE


def test_the_servers_own_computer_continues_only_its_own_games(visit, site):
    site.open_table(name="Ann", level="easy")
    pad = {"rules": "alabama", "names": ["Ann", "Bo", "Cy", "Di"]}
    assert site.request("POST", "pads", pad).status == 200
    host = visit(PHONE, host="127.0.0.1").open_table(rules="alabama")
    newer, _ = site.open_table(name="Bo", level="easy")

    page = host.go("/games").page
    expect(page.locator(f'a[href="/t/{newer}"]')).to_be_visible()
    host.go("/pad")
    expect(host.button("Start the sheet")).to_be_visible()
    expect(page.locator('a[href^="/pad/"]')).to_have_count(0)
    host.go("/")
    resume = page.get_by_role("link", name="Continue your")
    expect(resume).to_have_count(1)
    host.tap(resume)
    expect(page).to_have_url(f"{host.url}/t/{host.code}")
    expect(host.cards().first).to_be_visible()
