"""Words that are understood, and must be refused all the same. Their guesses become offers."""

from battleship.intel.english.parser.chart import Doubt
from battleship.text import Words, quote, t
from battleship.text.refusal import Refusal


def unsure(message: Words, *guesses: object, code: str = "not-understood") -> Doubt:
    plain = (each.guesses if isinstance(each, Doubt) else [each] for each in guesses)
    return Doubt(Refusal(code, message), [guess for each in plain for guess in each])


def choice(*sides: object) -> Doubt:
    return unsure(t("That is a choice. Ask about one side of it."), *sides, code="not-yes-no")


def open_question(*guesses: object) -> Doubt:
    message = t("Intel answers only yes or no. Try one of these instead.")
    return unsure(message, *guesses, code="not-yes-no")


def vague(word: str, *guesses: object) -> Doubt:
    message = t("{word} is too vague to answer truly. Say exactly what you mean.", word=quote(word))
    return unsure(message, *guesses)


def ambiguous(*guesses: object) -> Doubt:
    return unsure(t("That can be read in more than one way. Which do you mean?"), *guesses)


def turned(*guesses: object) -> Doubt:
    message = t("Letters are columns, from left to right. Numbers are rows, from top to bottom.")
    return unsure(message, *guesses)
