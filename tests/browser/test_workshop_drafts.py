"""Nothing made in the rule editor is replaced, dropped or changed without a word."""

import re

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.tables import cut_off
from tests.browser.workshop import box, press, rules_in, upload, words


def make(page, name, width):
    box(page, "Name of these rules").fill(name)
    box(page, "Width").fill(str(width))


def start_from(page, label, name):
    page.get_by_label("Start from").select_option(label=label)
    expect(box(page, "Name of these rules")).to_have_value(name)


def save(page):
    press(page, "Save")
    page.wait_for_url(re.compile("saved"))


def saved_widths(page):
    saved = page.evaluate("JSON.parse(localStorage['battleship.1.house-rules'])")
    return {rules["name"]: rules["board"]["width"] for rules in saved}


def test_a_new_draft_leaves_the_others_until_they_are_discarded(visit):
    page = visit("#/rules/preset/classic", SMALL_PHONE)
    name = box(page, "Name of these rules")
    make(page, "First", 11)
    start_from(page, "Salvo", "My Salvo")
    make(page, "Second", 12)
    start_from(page, "Admiral", "My Admiral")
    box(page, "Width").fill("13")
    page.reload()
    expect(box(page, "Width")).to_have_value("13")
    assert_no_sideways_scroll(page)
    assert_accessible(page)
    press(page, "Go back to them")
    expect(name).to_have_value("Second")
    start_from(page, "First, edited just now", "First")
    expect(box(page, "Width")).to_have_value("11")

    press(page, "Discard")
    press(page.get_by_role("dialog"), "Discard")
    expect(page.get_by_text("You left unsaved changes to “My Admiral”.")).to_be_visible()
    expect(page.get_by_label("Start from")).not_to_contain_text("Second")


def test_two_tabs_keep_a_draft_each(visit):
    page = visit("#/rules/preset/classic")
    make(page, "Ours", 9)
    other = page.context.new_page()
    other.goto(page.url)
    expect(box(other, "Name of these rules")).to_have_value("Ours")
    make(page, "Mine", 11)
    make(other, "Yours", 12)
    page.reload()
    expect(box(page, "Name of these rules")).to_have_value("Mine")
    expect(page.get_by_text("You left unsaved changes to “Yours”.")).to_be_visible()


def test_a_browser_that_stores_nothing_says_so(visit):
    page = visit("#/rules/preset/classic")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full') } }")
    make(page, "Mine", 11)
    expect(page.get_by_text("a reload will lose these rules")).to_be_visible()
    press(page, "Save")
    expect(page.get_by_text("keeps “Mine” only until a reload")).to_be_visible()


def test_saving_asks_unless_the_draft_came_from_what_it_replaces(visit):
    page = visit("#/rules/preset/classic")
    make(page, "Big", 12)
    save(page)
    start_from(page, "Salvo", "My Salvo")
    make(page, "Big", 10)
    page.get_by_label("Start from").select_option(label="Big")
    expect(box(page, "Width")).to_have_value("12")
    press(page, "Undo")
    press(page, "Save")
    press(page.get_by_role("dialog", name="Replace them?"), "Cancel")
    assert saved_widths(page) == {"Big": 12}

    page.get_by_label("Start from").select_option(label="Big")
    expect(box(page, "Width")).to_have_value("12")
    box(page, "Width").fill("14")
    page.reload()
    save(page)
    assert saved_widths(page) == {"Big": 14}


def test_a_friend_s_rules_cannot_delete_your_own_of_that_name(visit):
    friend = visit("#/rules/preset/classic")
    make(friend, "Big", 9)
    press(friend, "Share")
    link = friend.get_by_label("Link to these rules").input_value()
    page = visit("#/rules/preset/classic")
    make(page, "Big", 12)
    save(page)
    delete = page.get_by_role("button", name="Delete")
    expect(delete).to_be_visible()
    page.goto(link)
    expect(box(page, "Width")).to_have_value("9")
    expect(delete).to_be_hidden()
    press(page, "Save")
    expect(page.get_by_role("dialog", name="Replace them?")).to_be_visible()


def test_an_empty_file_changes_nothing(visit):
    page = visit("#/rules/preset/tactical")
    upload(page, b"")
    expect(page.get_by_role("dialog")).to_contain_text("empty")
    expect(box(page, "Name of these rules")).to_have_value("My Tactical")


def test_no_value_changes_unannounced(visit):
    page = visit("#/rules/preset/classic")
    name = box(page, "Name of these rules")
    name.clear()
    page.keyboard.insert_text("n" * 85)
    expect(name).to_have_accessible_description(re.compile("5 characters too long"))
    expect(name).to_have_value("n" * 85)
    name.fill("Trafalgar")
    box(page, "Name of ship 1").fill("HMS Victory")
    expect(words(page)).to_contain_text("HMS Victory (5)")
    assert rules_in(page).fleet.names[0] == "HMS Victory"

    page.get_by_role("radio", name="Designed in secret").check()
    box(page, "Longest ship").fill("15")
    expect(box(page, "Longest ship")).to_have_accessible_description(re.compile("10"))
    expect(words(page).get_by_role("button", name="Longest ship:")).to_be_visible()
    expect(page.get_by_text("Ready to play")).to_be_visible()
    upload(page, b"fleet.max_squares = 500")
    expect(page.get_by_role("dialog")).to_contain_text("fleet.max_squares: Is 500, but the board")


def test_checking_and_opening_go_on_when_the_server_is_back(visit):
    page = visit("#/rules/preset/classic")
    play = page.get_by_role("button", name="Play the computer")
    expect(play).to_be_enabled()
    cut_off(page, "**/api/**")
    box(page, "Width").fill("7")
    expect(words(page)).to_contain_text("No connection.")
    page.unroute("**/api/**")
    expect(words(page)).to_contain_text("7×10")
    expect(play).to_be_enabled()
    cut_off(page, "**/api/**")
    page.get_by_label("Start from").select_option(label="Salvo")
    expect(page.get_by_role("alert")).to_contain_text("No connection.")
    page.unroute("**/api/**")
    expect(box(page, "Name of these rules")).to_have_value("My Salvo")
