from tests.browser.tabs import Tabs

TRACES = """[localStorage.length, sessionStorage.length, history.length, window.mark,
  document.cookie.includes("a=1")]"""


def test_a_tab_that_is_lent_again_holds_nothing_of_its_last_test(browser, server):
    tabs, blank = Tabs(browser), f"{server}/_stcore/health"
    tab = tabs.lend(idles=False)
    tab.page.goto(blank)
    new = tab.page.evaluate(TRACES)
    tab.page.evaluate("localStorage.a = sessionStorage.a = document.cookie = window.mark = 'a=1'")
    tab.page.goto(f"{blank}?again")
    tabs.take_back(tab)
    assert tabs.lend(idles=False) is tab
    tab.page.goto(blank)
    assert tab.page.evaluate(TRACES) == new

    tab.page.add_init_script("window.mark = 1")
    tabs.take_back(tab)
    assert tab.page.is_closed()
