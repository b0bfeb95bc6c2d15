import pytest
from loky import cpu_count
from threadpoolctl import threadpool_limits


def pytest_addoption(parser):
    parser.addoption(
        "--long", action="store_true", help="also run the deep Monte Carlo tests and the long walk"
    )


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """xdist would count a container's host, or two threads of one core as one."""
    # One more, since browser tests often wait. Each has a server and a browser.
    return min(cpu_count() + 1, 6)


@pytest.fixture(scope="session", autouse=True)
def one_blas_thread():
    """Its spare threads spin, on cores that the other tests need."""
    with threadpool_limits(1, "blas"):
        yield


@pytest.fixture(scope="session")
def long(request):
    """Whether a test with a short seeded form and a deep one should take the deep one."""
    return request.config.getoption("--long")
