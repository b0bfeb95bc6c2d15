import pytest


def pytest_addoption(parser):
    parser.addoption(
        "--long", action="store_true", help="also run the deep Monte Carlo tests and the long walk"
    )


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]


@pytest.fixture(scope="session")
def long(request):
    """Whether a test with a short seeded form and a deep one should take the deep one."""
    return request.config.getoption("--long")
