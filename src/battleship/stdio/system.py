"""Which languages the user has told their system that they read."""

import locale
import os
import plistlib
import sys
from contextlib import suppress
from pathlib import Path
from xml.parsers.expat import ExpatError


def preferences() -> list[str]:
    """Locales or tags, best first. As with gettext, `LC_ALL=C` is how a script asks for English."""
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        return []
    listed = os.environ.get("LANGUAGE", "").split(":")
    locales = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    return list(filter(None, [*listed, next(locales, "")])) or _settings()


def _settings() -> list[str]:
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        with suppress(OSError, RuntimeError, ValueError, LookupError, TypeError, ExpatError):
            path = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
            return list(map(str, plistlib.loads(path.read_bytes())["AppleLanguages"]))
    return []
