"""The database: each game is a numbered list of events, in SQLite or PostgreSQL."""

from battleship.store.addresses import Addresses
from battleship.store.errors import Unavailable
from battleship.store.feed import Feed, News, Notice
from battleship.store.games import Store
from battleship.store.listings import Listing, Listings
from battleship.store.profiles import Entry, Profiles

__all__ = [
    "Addresses",
    "Entry",
    "Feed",
    "Listing",
    "Listings",
    "News",
    "Notice",
    "Profiles",
    "Store",
    "Unavailable",
]
