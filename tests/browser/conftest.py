"""A real server and a real Chromium. Every page is watched for errors and foreign requests."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import needs
from tests.browser.devices import DESKTOP, HOME_NETWORK_NAME
from tests.serving import Server

PATIENCE_MS = 30_000
FLAGS = [
    f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
]


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


def chromium(*rather):
    return needs.program(
        *rather,
        "chromium",
        "chromium-browser",
        "google-chrome",
        "Google Chrome",
        "chrome",
        folders=[
            "/Applications/Google Chrome.app/Contents/MacOS",
            "/Program Files/Google/Chrome/Application",
        ],
        hint="Install Chromium or Chrome (on Debian: apt install chromium) to test the page.",
    )


# Not for the whole session: `asyncio.run` fails in other tests while Playwright is open.
@pytest.fixture(scope="package")
def browser():
    program = chromium("chromium-headless-shell")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield launched
        launched.close()


@pytest.fixture
def full_browser(browser, tmp_path):
    """With a profile, and all that the headless shell leaves out, such as notifications."""
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path / "profile", executable_path=chromium(), args=FLAGS) as context:
        yield context


@pytest.fixture
def visit(browser, server):
    """`visit(url, device)` opens a page in a browser of its own. `page.problems` must end empty."""
    pages = []

    def open_page(url="", device=DESKTOP, **options):
        url = url if "://" in url else server.url + url
        context = browser.new_context(**{"reduced_motion": "reduce", **device, **options})
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.problems = problems = []
        own = urlsplit(url).netloc

        def check_origin(request):
            if urlsplit(request.url).netloc not in ("", own):
                problems.append(f"request to {request.url}")

        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.on("pageerror", lambda error: problems.append(error.stack))
        page.on("request", check_origin)
        page.on("websocket", check_origin)
        pages.append(page)
        page.goto(url)
        return page

    yield open_page
    problems = [problem for page in pages for problem in page.problems]
    for page in pages:
        page.context.close()
    assert problems == []
