from battleship.match import Event
from battleship.store import Addresses, Listing, Listings


def test_the_lobby_shows_the_longest_waiting_that_are_renewed_and_still_open(store):
    listings = Listings(store)
    for since, game in enumerate(["stale", "joined", "first", "second", "third"]):
        store.append(
            [[Event(game, 0, 1.0, "created", None, {}), Event(game, 1, 1.0, "seated", 0, {})]]
        )
        listings.put(Listing(game, 2, since, 10.0, "Zoë", "Classic", None))
        if game != "stale":
            listings.renew(game, 20.0, "Zoë")
    store.append(
        [[Event("joined", 2, 2.0, "seated", 1, {})], [Event("first", 2, 2.0, "named", 0, {})]]
    )
    assert [each.game for each in listings.renewed_since(15.0, 2)] == ["first", "second"]
    assert listings.find("stale")
    assert listings.find("joined") is None


def test_a_pruned_game_leaves_no_listing_and_no_address(store):
    listings, addresses = Listings(store), Addresses(store)
    store.append([[Event("a", 0, 1.0, "created", None, {})]])
    listings.put(Listing("a", 1, 1.0, 1.0, "", "Classic", 30))
    for address in ("https://old.test/", "https://new.test/"):
        addresses.note("a", "digest", address)
    assert addresses.find("a", "digest") == "https://new.test/"
    assert store.remove("a", 1)
    addresses.note("a", "digest", "https://late.test/")
    assert (listings.find("a"), addresses.find("a", "digest")) == (None, None)
