"""What the dashboard's cards need of the server."""

from hashlib import sha256
from pathlib import Path

from homeassistant.components import frontend
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant
from homeassistant.setup import async_when_setup

from .photo_views import PhotoUploadView, PhotoView

BUNDLE = Path(__file__).parent.parent / "www" / "spark-cards.js"
BUNDLE_URL = f"/spark/{BUNDLE.name}"


async def async_setup_cards(hass: HomeAssistant) -> None:
    """Serve the cards, and load them on every page without touching the dashboards' resources."""
    hass.http.register_view(PhotoUploadView)
    hass.http.register_view(PhotoView)
    await hass.http.async_register_static_paths([StaticPathConfig(BUNDLE_URL, str(BUNDLE))])
    # Browsers keep the file for a month, so its address changes with its content.
    version = sha256(await hass.async_add_executor_job(BUNDLE.read_bytes)).hexdigest()[:12]

    async def add_to_pages(hass: HomeAssistant, _component: str) -> None:
        frontend.add_extra_js_url(hass, f"{BUNDLE_URL}?v={version}")

    async_when_setup(hass, frontend.DOMAIN, add_to_pages)
