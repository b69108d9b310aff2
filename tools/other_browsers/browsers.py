"""Starts each browser with a viewport of some size, and with nothing to fetch for itself."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from tools.xvfb import virtual_screen

_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
}
_NARROWEST_WEBKIT = 450


@contextmanager
def firefox(size: tuple[int, int]) -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = shutil.which("firefox-esr"), True
    options.add_argument("-headless")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    environment = os.environ | {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
    # Given the driver's path, Selenium downloads nothing and reports nothing.
    service = webdriver.FirefoxService(shutil.which("geckodriver"), env=environment)
    with webdriver.Firefox(options, service) as driver:
        # A window cannot be as narrow as a phone.
        viewport = {"width": size[0], "height": size[1]}
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport=viewport
        )
        yield driver


@contextmanager
def webkit(size: tuple[int, int]) -> Iterator[WebDriver]:
    """WebKitGTK's MiniBrowser. It is not Safari, and has no touch."""
    width, height = max(size[0], _NARROWEST_WEBKIT), size[1]
    with virtual_screen(2000, 1300) as environment, tempfile.TemporaryDirectory() as home:
        environment |= {"HOME": home, "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            toolbar = driver.get_window_size()["height"] - driver.execute_script(
                "return innerHeight"
            )
            driver.set_window_size(width, height + toolbar)
            WebDriverWait(driver, 20).until(
                lambda _: (
                    driver.execute_script("return [innerWidth, innerHeight]") == [width, height]
                ),
                "WebKit's window did not take its size.",
            )
            yield driver


BROWSERS = {"firefox": firefox, "webkit": webkit}
